import { when } from "../../reports/format.ts";
import type { Bill, Coding } from "../api/types.ts";
import { CodeLabel } from "../topics/code-label.tsx";
import { Badge, Detailed } from "../ui/figures.tsx";
import { Table } from "../ui/table.tsx";
import { BillLink } from "./links.tsx";

const PURPOSES: Record<Coding["purpose"], string> = {
  review: "Review",
  audit: "Blind audit",
  second: "Second coding",
  direct: "Direct",
  import: "Import",
};

const ACTIONS = { not_codable: "Not codable", question: "Asked the master coder", undo: "Undid a coding" };

export const rulingOf = ({ source, codings }: Bill) =>
  source === "adjudicated" ? codings.findLast((coding) => coding.in_force && coding.source === source) : undefined;

function Decision({ coding, bill }: { coding: Coding; bill: Bill }) {
  if (coding.action !== "code") return ACTIONS[coding.action];
  // Only the bill knows the names of a code that was imported under another codebook.
  const isStanding = coding.major === bill.major && coding.minor === bill.minor;
  if (coding.source !== "imported") return <CodeLabel codes={coding} />;
  return isStanding ? <CodeLabel codes={bill} /> : <b>{coding.minor ?? coding.major}</b>;
}

export function History({ bill, codings = bill.codings }: { bill: Bill; codings?: readonly Coding[] }) {
  return (
    <Table
      label={`Codings of ${bill.bill_id}`}
      rows={codings}
      columns={[
        {
          head: "Who",
          kind: "short",
          cell: ({ coder, at }) => <Detailed detail={when(at)}>{coder ?? "An import"}</Detailed>,
        },
        {
          head: "Decision",
          cell: (coding) => (
            <Detailed detail={coding.note}>
              <Decision {...{ coding, bill }} /> {!coding.in_force && coding.action !== "undo" && <Badge>Undone</Badge>}
            </Detailed>
          ),
        },
        {
          head: "How",
          kind: "short",
          cell: ({ source, purpose, made_on }) => (
            <Detailed
              detail={
                made_on !== bill.bill_id && (
                  <>
                    on its twin <BillLink id={made_on} />
                  </>
                )
              }
            >
              {source === "adjudicated" ? "Ruling" : PURPOSES[purpose]}
            </Detailed>
          ),
        },
        {
          head: "Suggestion seen",
          cell: ({ suggestion }) =>
            suggestion ? <CodeLabel codes={suggestion} /> : <span className="muted">None</span>,
        },
      ]}
    />
  );
}
