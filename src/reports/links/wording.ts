import type { Interval, LinkEvaluation } from "../../network/links/evaluation.ts";
import { congressesInWords, counted, decimal, signed } from "../format.ts";

export const score = (value: number | null) => decimal(value, 3);
export const span = ([low, high]: Interval) => `${score(low)} to ${score(high)}`;

export function learnedFrom({ congresses }: LinkEvaluation["training"]): string {
  return congressesInWords(congresses);
}

export function scopeOf({ congress, as_of, training, successful_only }: LinkEvaluation): string {
  const bills = successful_only ? "H.R. bills that passed the House" : "H.R. bills";
  return `${bills} in Congress ${congress}, forecast on ${as_of} by a model trained on ${learnedFrom(training)}.`;
}

export function pairTask({ members, candidate_pairs, new_edges }: LinkEvaluation): string {
  return (
    `Of ${counted(candidate_pairs, "pair")} with no edge on that day, ${counted(new_edges, "pair")} gained one. Scores are ` +
    `means over the ${counted(members, "member")} who signed for a new sponsor, with 95% bootstrap intervals.`
  );
}

export function signerTask({ bills }: LinkEvaluation): string {
  return (
    `Recall at 20 is the share of a bill's later signers who were among its top 20, as a mean over the ${counted(bills, "bill")} ` +
    "introduced in the 90 days before that gained a signer."
  );
}

export function topicGain({ topic_gain: gain }: LinkEvaluation): string {
  const change = (value: number, interval: Interval) => `${signed(value)} (${interval.map(signed).join(" to ")})`;
  return (
    `Member by member, topics change the walk's AUC by ${change(gain.auc, gain.auc_interval)} and its precision at 20 ` +
    `by ${change(gain.precision_at_20, gain.precision_at_20_interval)}.`
  );
}
