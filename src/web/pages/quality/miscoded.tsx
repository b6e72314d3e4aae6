import { counted, percent } from "../../../reports/format.ts";
import type { MAX_BATCH_BILLS } from "../../../service/review/batches.ts";
import { call } from "../../api/client.ts";
import { usePages } from "../../api/queries.ts";
import type { Verdict } from "../../api/types.ts";
import { BillCard } from "../../bills/bill-card.tsx";
import { DecideButton } from "../../bills/decide-button.tsx";
import { BillLink } from "../../bills/links.tsx";
import { followJob, startJob } from "../../jobs/job-status.tsx";
import { CodeLabel, MajorLabel } from "../../topics/code-label.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Empty, Paged } from "../../ui/states.tsx";

const BATCH: typeof MAX_BATCH_BILLS = 500;
const KINDS = { two_codes: "One title, two codes", model_disagrees: "The model disagrees" };

async function recode(bill_ids: string[], verdict: Verdict): Promise<void> {
  for (let from = 0; from < bill_ids.length; from += BATCH) {
    await call("POST /v1/batches", {
      body: { ...verdict, bill_ids: bill_ids.slice(from, from + BATCH), replace: true },
    });
  }
}

export function MiscodedPart() {
  const suspects = usePages("GET /v1/quality/miscoded", { limit: 20 }, (page) => page.suspects);
  return (
    <>
      <Card
        title="Look for slips"
        lead="Finds titles under two codes, and codes that a model which never saw the title is sure are wrong. The model can be the one at fault."
      >
        <Form submit="Search now" act={() => startJob({ type: "find_miscoded" })} done={followJob} />
      </Card>
      <Paged query={suspects} empty={<Empty title="Nothing is listed">The list is as old as the last search.</Empty>}>
        {(rows) =>
          rows.map(({ kind, model, bills, bill_ids }) => (
            <BillCard
              key={bill_ids[0]}
              bill={bills[0]}
              tag={<Badge tone="warn">{KINDS[kind]}</Badge>}
              actions={
                <DecideButton
                  label={`Decide ${counted(bill_ids.length, "bill")}`}
                  bill={bills[0]}
                  save={(verdict) => recode(bill_ids, verdict)}
                />
              }
            >
              <ul>
                {bills.map((bill) => (
                  <li key={bill.bill_id}>
                    <BillLink id={bill.bill_id} /> <span className="muted">has</span> <CodeLabel codes={bill} />
                  </li>
                ))}
                {model && (
                  <li>
                    <span className="muted">The model is {percent(model.confidence, 0)} confident of</span>{" "}
                    <MajorLabel major={model.major} />
                  </li>
                )}
              </ul>
            </BillCard>
          ))
        }
      </Paged>
    </>
  );
}
