import { counted, grouped } from "../../errors/wording.ts";
import { type Congress, isHouseBill, isSynthetic } from "../congress.ts";
import { isoDateOf } from "../days.ts";
import type { PassageForecast } from "./forecaster.ts";
import { lastRecordedDay, whyUnfinished } from "./outcomes.ts";
import type { PassageModel } from "./parameters.ts";
import { SOURCE_NAMES, SOURCE_WORDS } from "./sources.ts";

export const UNDATED_LIMIT =
  "Committee referrals and rosters have no dates in these records, so a forecast may use ones from after its day.";

/** Fewer forecasts than this share lack something only because the Congress had just begun, or one record has a gap. */
const NOTABLE_SHARE = 0.1;

/** What a reader of these forecasts, of the last of the Congresses, should know. */
export function cautionsOn(
  model: PassageModel,
  congresses: readonly Congress[],
  forecasts: readonly PassageForecast[],
): string[] {
  const subject = congresses[congresses.length - 1];
  const undated = subject.bills.filter((bill) => isHouseBill(bill) && bill.introduced === null).length;
  const unplaced = forecasts.filter(({ status }) => status === "passed_undated").length;
  return [
    hindsightOf(model, subject),
    model.training.synthetic &&
      !isSynthetic(subject) &&
      "This model learned from invented records, and says nothing of real bills.",
    lacksOf(forecasts),
    congresses.length > 1 &&
      forecasts[0]?.lacks.includes("history") &&
      `Only Congress ${subject.number - 1}, finished and with its outcomes, can serve as history.`,
    undated > 0 && `Left out: ${counted(undated, "H.R. bill")} with no date of introduction.`,
    unplaced > 0 &&
      `The records give no date for ${counted(unplaced, "passage")}. Those bills have the status passed_undated.`,
    unprovenFailuresOf(subject, forecasts),
    stalenessOf(subject, forecasts),
    model.law === null &&
      "This model gives no chance of becoming law, as none of its Congresses had its laws recorded.",
  ].filter((caution) => typeof caution === "string");
}

export function wasTrainedOn({ training }: PassageModel, subject: Congress): boolean {
  return training.congresses.includes(subject.number) && training.synthetic === isSynthetic(subject);
}

function hindsightOf(model: PassageModel, subject: Congress): string | null {
  if (wasTrainedOn(model, subject)) {
    return (
      `NOT A FAIR TEST: this model was trained on Congress ${subject.number} and has seen how its bills ended. ` +
      "Its forecasts and scores there flatter it. Train a model on earlier Congresses."
    );
  }
  const last = Math.max(...model.training.congresses);
  return last > subject.number && !model.training.synthetic
    ? `This model has hindsight: it was trained on Congresses up to ${last}, after ${subject.number}.`
    : null;
}

function lacksOf(forecasts: readonly PassageForecast[]): string | null {
  const lacking = SOURCE_NAMES.flatMap((name) => {
    const count = forecasts.filter(({ lacks }) => lacks.includes(name)).length;
    if (count <= NOTABLE_SHARE * forecasts.length) return [];
    return [
      SOURCE_WORDS[name] +
        (count < forecasts.length ? ` (for ${grouped(count)} of ${counted(forecasts.length, "bill")})` : ""),
    ];
  });
  return lacking.length === 0 ? null : `The forecast is weaker for doing without: ${lacking.join("; ")}.`;
}

function unprovenFailuresOf({ bills }: Congress, forecasts: readonly PassageForecast[]): string | null {
  const unknown = new Set(bills.filter((bill) => bill.outcome_unknown).map(({ bill_id }) => bill_id));
  const count = forecasts.filter(({ bill_id, status }) => status === "failed" && unknown.has(bill_id)).length;
  if (count === 0) return null;
  return `For ${counted(count, "bill")} with no passed_house, the status failed means only that the term had ended by the day asked.`;
}

function stalenessOf(subject: Congress, forecasts: readonly PassageForecast[]): string | null {
  const last = lastRecordedDay(subject);
  if (last === null || whyUnfinished(subject) === null) return null;
  const end = isoDateOf(last);
  const beyond = forecasts.filter(({ as_of, status }) => as_of > end && status !== "passed").length;
  if (beyond === 0) return null;
  return `The records end on ${end}. For ${counted(beyond, "bill")} the day asked is later, and nothing is taken to have happened since.`;
}
