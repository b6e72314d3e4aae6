import { invalid, Refusal } from "../../../errors/refusal.ts";
import { isHouseBill, type Measure } from "../../../network/congress.ts";
import { type Day, isoDateOf } from "../../../network/days.ts";
import { isCommemorative, kindsOf } from "../../../network/passage/bill-kinds.ts";
import { UNDATED_LIMIT, wasTrainedOn } from "../../../network/passage/cautions.ts";
import { normalTitle } from "../../../text/title-index.ts";
import { forTheService } from "../advice.ts";
import type { Study } from "./study.ts";

function caveats({ models, congress }: Study, cautions: readonly string[]) {
  return {
    trained_on_congress: wasTrainedOn(models.passage, congress),
    cautions: cautions.map(forTheService),
    limit: UNDATED_LIMIT,
  };
}

interface Listing {
  readonly day: Day;
  readonly topic?: string;
  readonly commemorative?: boolean;
  readonly limit: number;
  readonly cursor?: string;
}

export async function pending(study: Study, asked: Listing) {
  const topic = study.topic(asked.topic);
  const ranking = await study.ranking(asked.day);
  const all = ranking.pending.filter(({ bill_id }) => {
    const bill = study.bill(bill_id);
    if (topic && bill.topic !== topic.code) return false;
    return (
      asked.commemorative === undefined || asked.commemorative === isCommemorative(kindsOf(normalTitle(bill.title)))
    );
  });
  const start = Number(asked.cursor ?? 0);
  const end = start + asked.limit;
  return {
    ...caveats(study, ranking.cautions),
    as_of: isoDateOf(asked.day),
    total: all.length,
    bills: all.slice(start, end).map(({ bill_id, probability, law_probability, reasons, lacks }, at) => ({
      rank: start + at + 1,
      ...study.billView(study.bill(bill_id)),
      probability,
      law_probability,
      reasons,
      lacks,
    })),
    next_cursor: end < all.length ? String(end) : null,
  };
}

/** A bill that can be forecast on the day, or the reason why it cannot. */
export function billOn(study: Study, id: string, day: Day): Measure {
  const bill = study.bill(id);
  const { bill_id, introduced } = bill;
  if (!isHouseBill(bill)) throw new Refusal("conflict", `Only H.R. bills are forecast, and ${bill_id} is not one.`);
  if (introduced === null) {
    throw new Refusal("conflict", `The records give no date of introduction for ${bill_id}, so it has no forecast.`);
  }
  if (introduced > day) throw invalid("as_of", `${bill_id} was not introduced until ${isoDateOf(introduced)}.`);
  return bill;
}

export async function forecast(study: Study, { bill_id, day }: { bill_id: string; day: Day }) {
  const bill = billOn(study, bill_id, day);
  const course = (await study.forecaster()).overTime(bill.bill_id, day);
  const { probability, law_probability, status, as_of, reasons, lacks } = course[course.length - 1];
  return {
    ...caveats(study, study.passageCautions(course.slice(-1))),
    ...study.billView(bill),
    as_of,
    probability,
    law_probability,
    status,
    reasons,
    lacks,
    over_time: course.map(({ as_of, probability, law_probability, status }) => ({
      as_of,
      probability,
      law_probability,
      status,
    })),
  };
}
