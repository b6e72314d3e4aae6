import { when } from "../../reports/format.ts";
import { usePages } from "../api/queries.ts";
import { BillCard } from "../bills/bill-card.tsx";
import { rulingOf } from "../bills/history.tsx";
import { StatusBadge } from "../bills/labels.tsx";
import { useIsAdmin } from "../shell/session.ts";
import { CodeLabel } from "../topics/code-label.tsx";
import { MajorFilter } from "../topics/use-topics.tsx";
import { useFilters } from "../ui/address.ts";
import { FilterField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Paged } from "../ui/states.tsx";
import { RuleFromRuling } from "./rules/rule-from-ruling.tsx";

export function RulingsPage() {
  const isAdmin = useIsAdmin();
  const [{ q, major }, filter] = useFilters<"q" | "major">();
  const rulings = usePages("GET /v1/rulings", { q, major }, (page) => page.bills);
  const empty = (
    <Empty title={q || major ? "No ruling matches" : "No rulings yet"}>
      When the master coder settles a disagreement or answers a question, it is listed here.
    </Empty>
  );
  return (
    <Page title="Rulings" lead="How the master coder settled the hard titles, and why.">
      <div className="filters">
        <FilterField
          label="Search"
          type="search"
          placeholder="Words of the title or the reason"
          value={q}
          onCommit={(q) => filter({ q })}
        />
        <MajorFilter value={major} onCommit={(major) => filter({ major })} />
      </div>
      <Paged query={rulings} empty={<div className="card">{empty}</div>}>
        {(bills) =>
          bills.map((bill) => {
            const ruling = rulingOf(bill);
            const rule = isAdmin && ruling && <RuleFromRuling title={bill.title} verdict={ruling} />;
            return (
              <BillCard key={bill.bill_id} bill={bill} actions={rule}>
                <div className="row spread">
                  {bill.major ? <CodeLabel codes={bill} /> : <StatusBadge bill={bill} />}
                  {ruling && (
                    <span className="muted small">{[ruling.coder, when(ruling.at)].filter(Boolean).join(", ")}</span>
                  )}
                </div>
                {ruling?.note && <p className="reason">{ruling.note}</p>}
              </BillCard>
            );
          })
        }
      </Paged>
    </Page>
  );
}
