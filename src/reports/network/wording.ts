import { quoted } from "../../errors/wording.ts";
import { FEATURE_SETS, type Rates } from "../../network/analysis/classifiers.ts";
import type { EraComparison } from "../../network/analysis/comparison.ts";
import type { NetworkSummary } from "../../network/graph/summary.ts";
import { percent } from "../format.ts";

// The terminal and the report say these things in the same words.

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

type Scope = Pick<NetworkSummary, "congress" | "synthetic" | "as_of" | "topic_name">;

/** Of Congresses that share a topic and a date. */
export function scopeInWords(...scopes: Scope[]): string {
  const { as_of, topic_name } = scopes[0];
  const names = scopes.map(({ congress, synthetic }) => `${ordinal(congress)}${synthetic ? " (synthetic)" : ""}`);
  const houses = `${new Intl.ListFormat("en-GB").format(names)} ${scopes.length > 1 ? "Houses" : "House"}`;
  return [houses, topic_name && `bills on ${quoted(topic_name)}`, as_of && `as of ${as_of}`].filter(Boolean).join(", ");
}

export function eraInWords({ era, congresses }: EraComparison): string {
  return `Mean of the ${era} Congresses (${congresses.map(ordinal).join(", ")})`;
}

export const threeFigures = (value: number) => (value >= 1000 ? value.toFixed(0) : value.toPrecision(3));
export const uValue = (u: number) => u.toLocaleString("en-US", { minimumFractionDigits: 1 });

export function pValue(p: number): string {
  if (p < 1e-300) return "<1e-300";
  return p < 0.001 ? p.toExponential(1) : p.toFixed(3);
}

export const RATE_COLUMNS = ["Classifier", "Accuracy", "Passed bills found", "Calls of passage that were right"];

export function rateRows(scores: Pick<EraComparison, "classifiers" | "always_fails_accuracy">): string[][] {
  const cells = ({ accuracy, true_positive_rate, precision }: Rates) =>
    [accuracy, true_positive_rate, precision].map((rate) => percent(rate));
  return [
    ...scores.classifiers.map((rates) => [`Naive Bayes, ${FEATURE_SETS[rates.feature_set].label}`, ...cells(rates)]),
    ['Always "fails"', ...cells({ accuracy: scores.always_fails_accuracy, true_positive_rate: 0, precision: null })],
  ];
}
