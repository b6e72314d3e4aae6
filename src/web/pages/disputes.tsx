import { useState } from "react";
import { usePages } from "../api/queries.ts";
import type { Bill, Verdict } from "../api/types.ts";
import { BillCard } from "../bills/bill-card.tsx";
import { DecideButton } from "../bills/decide-button.tsx";
import { History } from "../bills/history.tsx";
import { BillLink } from "../bills/links.tsx";
import { predictedCodes } from "../bills/votes.tsx";
import { CodeLabel } from "../topics/code-label.tsx";
import { Badge } from "../ui/figures.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Notice, Paged } from "../ui/states.tsx";
import { RuleFromRuling } from "./rules/rule-from-ruling.tsx";

const standing = ({ codings }: Bill) => codings.filter(({ in_force }) => in_force);

function kindOf(bill: Bill): string {
  const latest = standing(bill).at(-1);
  if (latest?.action === "question") return "Question";
  return latest?.purpose === "audit" ? "Audit mismatch" : "Coders disagree";
}

export function DisputesPage() {
  const disputes = usePages("GET /v1/disputes", {}, (page) => page.bills);
  const retitled = usePages("GET /v1/bills", { title_changed: true }, (page) => page.bills);
  const [ruled, setRuled] = useState<{ bill: Bill; verdict: Verdict }>();
  const none = (
    <div className="card">
      <Empty title="Nothing to rule on">Disagreements, audit mismatches and coders' questions come here.</Empty>
    </div>
  );
  return (
    <Page title="Disputes" lead="These bills have no code until you rule. Your reason becomes a precedent.">
      {ruled && (
        <Notice tone="good" action={<RuleFromRuling title={ruled.bill.title} verdict={ruled.verdict} />}>
          Your ruling on <BillLink id={ruled.bill.bill_id} /> is saved.
        </Notice>
      )}
      <Paged query={disputes} empty={none}>
        {(bills) =>
          bills.map((bill) => (
            <BillCard
              key={bill.bill_id}
              bill={bill}
              tag={<Badge tone="warn">{kindOf(bill)}</Badge>}
              actions={
                <DecideButton
                  label="Give a ruling"
                  bill={bill}
                  needsReason
                  onDecided={(verdict) => setRuled({ bill, verdict })}
                />
              }
            >
              <History bill={bill} codings={standing(bill)} />
              {bill.prediction && (
                <p>
                  <span className="muted">The model said</span> <CodeLabel codes={predictedCodes(bill.prediction)} />
                </p>
              )}
            </BillCard>
          ))
        }
      </Paged>
      <Paged query={retitled} empty={null}>
        {(bills) => (
          <>
            <h2>Titles that changed after a person coded them</h2>
            {bills.map((bill) => (
              <BillCard
                key={bill.bill_id}
                bill={bill}
                actions={<DecideButton label="Confirm or correct" bill={bill} />}
              >
                <p className="muted">It was: {bill.earlier_titles.at(-1)?.title}</p>
                <CodeLabel codes={bill} />
              </BillCard>
            ))}
          </>
        )}
      </Paged>
    </Page>
  );
}
