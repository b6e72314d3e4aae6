import { ArrowDown, ArrowUp } from "lucide-react";
import type { ComponentProps } from "react";
import { percent } from "../../reports/format.ts";
import { isRefusal } from "../api/client.ts";
import type { Reply } from "../api/types.ts";
import { Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { MemberLink } from "./members.tsx";

type Forecast = Reply<"GET /v1/congresses/{congress}/bills/{bill_id}/forecast">;
type Suggestion = Reply<"POST /v1/congresses/{congress}/draft-signers">["suggestions"][number];

/** Only what cannot happen is shown as 0%. */
export function chance(probability: number | null): string {
  if (probability === null || probability === 0 || probability >= 0.1) return percent(probability, 0);
  return probability < 0.001 ? "<0.1%" : percent(probability);
}

export function ChanceBar({ probability }: { probability: number | null }) {
  return (
    <span className="chance">
      <span className="track" aria-hidden>
        <span style={{ width: `${100 * (probability ?? 0)}%` }} />
      </span>
      <b>{chance(probability)}</b>
    </span>
  );
}

export function Reasons({ reasons }: Pick<Forecast, "reasons">) {
  return (
    <ul className="grounds">
      {reasons.map(({ group, effect, text }) => {
        const [Icon, tone, label] = effect > 0 ? [ArrowUp, "good", "Helps:"] : [ArrowDown, "bad", "Hurts:"];
        return (
          <li key={group} className={tone}>
            <Icon size={14} role="img" aria-label={label} />
            {text.charAt(0).toUpperCase() + text.slice(1)}
          </li>
        );
      })}
    </ul>
  );
}

/** That a question has no answer, such as on a day before the bill, is no failure. */
export function Answered<Data>(props: ComponentProps<typeof Loaded<Data>>) {
  const { error } = props.query;
  return isRefusal(error) ? <Notice>{error.message.replace(/^as_of: /, "")}</Notice> : <Loaded {...props} />;
}

/** Stands above the figures that it is about. */
export function Caveats({
  trained_on_congress,
  cautions,
  limit,
}: Pick<Forecast, "trained_on_congress" | "cautions" | "limit">) {
  return (
    <Notice tone={trained_on_congress ? "warn" : "info"}>
      <ul className="small">
        {[...cautions, limit].map((caution) => (
          <li key={caution}>{caution}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function Suggestions({
  label,
  congress,
  rows,
}: {
  label: string;
  congress: number;
  rows: readonly Suggestion[];
}) {
  if (rows.length === 0) return <p className="muted">There is no one to suggest.</p>;
  return (
    <Table
      label={label}
      rows={rows}
      columns={[
        { head: "Member", kind: "short", cell: (member) => <MemberLink congress={congress} member={member} /> },
        { head: "Chance", kind: "short", cell: ({ probability }) => <ChanceBar probability={probability} /> },
        { head: "Why", cell: ({ reasons }) => <span className="small">{reasons.join(". ")}</span> },
      ]}
    />
  );
}
