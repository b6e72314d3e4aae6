import { useSession } from "../shell/session.ts";
import { MajorFilter, WithTopics } from "../topics/use-topics.tsx";
import { numberOrNone, useFilters } from "../ui/address.ts";
import { CongressFilter } from "../ui/fields.tsx";
import { useTitle } from "../ui/page.tsx";
import { BillDesk } from "./bill-desk.tsx";
import { isPaused } from "./desk.ts";
import { IdleDesk } from "./idle-desk.tsx";
import { LastAct, Progress } from "./status.tsx";
import { useOpenDesk, useWatched } from "./use-desk.ts";

export function CodePage() {
  useTitle("Code");
  const { desk } = useSession();
  const [{ congress, major }, filter] = useFilters<"congress" | "major">();
  const reopen = useOpenDesk({ congress: numberOrNone(congress), major });
  const { mode, undone, typedAhead } = useWatched(desk);
  const [lease] = useWatched(desk.hand).leases;

  return (
    <div className="desk">
      <div className="desk-head">
        <h1>Code</h1>
        <CongressFilter value={congress} onCommit={(congress) => filter({ congress })} />
        <MajorFilter label="Suggested topic" value={major} onCommit={(major) => filter({ major })} />
        <Progress />
      </div>
      {lease && !isPaused(mode) && mode !== "undoing" ? (
        <WithTopics>
          {(topics) => (
            <BillDesk
              key={lease.bill.bill_id}
              {...{ lease, topics }}
              {...(undone?.lease.bill === lease.bill && { earlier: undone.verdict, typedAhead })}
            />
          )}
        </WithTopics>
      ) : (
        <IdleDesk reopen={reopen} clearFilters={() => filter({ congress: "", major: "" })} />
      )}
      <LastAct />
    </div>
  );
}
