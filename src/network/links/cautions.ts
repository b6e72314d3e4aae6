import { counted, quoted } from "../../errors/wording.ts";
import type { Congress } from "../congress.ts";
import { isSynthetic } from "../congress.ts";
import { isoDateOf } from "../days.ts";
import type { LinkModel } from "./link-model.ts";
import type { SigningRecord } from "./record.ts";
import { isFinished, lastDayOf, signatureCounts, type Term } from "./term.ts";

export const UNDATED_REFERRALS =
  "Committee referrals have no dates in the records, and seats are one list for a whole Congress, so the forecast may see some that came after its day.";

const GRACE_DAYS = 30;

const stated = (cautions: readonly (string | false | null)[]) =>
  cautions.filter((caution) => typeof caution === "string");

/** What bears on every method, even one that learns nothing. */
export function recordCautions(congress: Congress, record: SigningRecord): string[] {
  const { number, day, unlisted } = record;
  const name = `Congress ${number}`;
  const { undated } = signatureCounts(congress);
  const lastDay = lastDayOf(congress);
  return stated([
    isSynthetic(congress) && `${name} is synthetic. Its scores say nothing about any real legislature.`,
    record.daysLeft > 0 &&
      day > lastDay + GRACE_DAYS &&
      `The records of ${name} end on ${isoDateOf(lastDay)}, so the days from then to ${isoDateOf(day)} look empty.`,
    unlisted.length > 0 &&
      `Left out, as the roster lacks them: ${counted(unlisted.length, "member")}, such as ${quoted(unlisted[0])}.`,
    undated > 0 && `Left out, for want of a date: ${counted(undated, "signature")}.`,
  ]);
}

/** What the records lack, and what else a reader of the scores must know. */
export function forecastCautions(
  { congress, previous }: Term,
  record: SigningRecord,
  model: LinkModel,
  codebook: string | null,
): string[] {
  const { number, day, history, roster, committees, seats, bills } = record;
  const name = `Congress ${number}`;
  const learned = model.training.congresses;
  const seatsDay = seats.reduce((latest, { as_of }) => Math.max(latest, as_of ?? day), day);
  return stated([
    learned.includes(number) &&
      `THE MODEL WAS TRAINED ON CONGRESS ${number}. It has seen the signatures that it is forecasting, which flatters it.`,
    !learned.includes(number) &&
      learned.some((other) => other > number) &&
      `The model learned from a Congress after ${name}, so this is not a forecast that could have been made at the time.`,
    ...recordCautions(congress, record),
    record.daysLeft < GRACE_DAYS &&
      `${name} ${record.daysLeft === 0 ? "is over by" : "ends within a month of"} ${isoDateOf(day)}, so the probabilities ` +
        "are near zero, though their order still holds. Give an earlier date.",
    !history &&
      "There are no signatures of an earlier Congress, so past ties and reintroduced bills are unknown. Add its folder.",
    history &&
      previous &&
      previous.number !== number - 1 &&
      `Congress ${previous.number} stands in for the last Congress, ${number - 1}.`,
    !roster && `${name} has no roster with parties, so party, state and gender are unknown.`,
    !committees && `${name} has no committee seats, so shared committees are unknown.`,
    seatsDay > day &&
      `The committee seats are those of ${isoDateOf(seatsDay)}, so the forecast sees changes to them after ${isoDateOf(day)}.`,
    bills.every(({ title }) => title === "") && `${name} has no titles, so topics and similar bills are unknown.`,
    codebook !== model.training.codebook &&
      "The topics are not in the codebook that the model was trained with, so the walk's topic weights do not fit them.",
  ]);
}

export function evaluationCautions({ congress }: Term): string[] {
  return stated([
    !isFinished(congress) &&
      `CONGRESS ${congress.number} IS UNFINISHED: its records end on ${isoDateOf(lastDayOf(congress))}. Signatures still to ` +
        "come count as misses, so precision is too low and the probabilities look too high.",
  ]);
}
