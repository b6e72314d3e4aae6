import { useEffect } from "react";
import { count } from "../../reports/format.ts";
import { useApi } from "../api/queries.ts";
import { useSession } from "../shell/session.ts";
import { useWatched } from "./use-desk.ts";

export function Progress() {
  const { desk, outbox } = useSession();
  const { tally } = useWatched(desk);
  const isSettled = useWatched(outbox).saves.every(({ refusal }) => refusal !== null);
  const { data, refetch } = useApi("GET /v1/review/progress");
  // biome-ignore lint/correctness/useExhaustiveDependencies: an undo changes the tally and leaves the outbox alone
  useEffect(() => void (isSettled && refetch()), [isSettled, tally, refetch]);
  return (
    <p className="progress muted">
      {data && (
        <>
          <b>{count(tally)}</b> this sitting · <b>{count(data.last_7_days)}</b> in 7 days · <b>{count(data.waiting)}</b>{" "}
          waiting
        </>
      )}
    </p>
  );
}

/** The line that lets a coder see, without looking back, what their last key did. */
export function LastAct() {
  const { desk, outbox } = useSession();
  const { decided, undone, message } = useWatched(desk);
  const { saves } = useWatched(outbox);
  const last = undone ?? decided.at(-1);
  const isWaiting = saves.some(({ id, refusal }) => id === last?.saveId && refusal === null);
  const fate = undone
    ? "Undone"
    : isWaiting
      ? "Saving"
      : last && outbox.codingIdOf(last.saveId)
        ? "Saved"
        : "Not saved";
  return (
    <p className="last-act clipped" role="status">
      {message ??
        (last && (
          <>
            {fate}: <b>{last.label}</b> for {last.lease.bill.bill_id}, {last.lease.bill.title}
          </>
        ))}
    </p>
  );
}
