import { totalOf, vectorOf } from "../../../learn/dense.ts";
import { sigmoid } from "../../../learn/logistic.ts";
import { type Columns, logOddsFor, type Perceptron } from "../../../learn/perceptron.ts";
import { timeOffset } from "../record.ts";
import { type KnownBill, onBill } from "../snapshot.ts";
import type { SignerEvidence } from "./signer-evidence.ts";

/** How many will sign is learned apart from who, so that a few crowded bills do not decide how all are ranked. */
export interface SignerModel {
  /** The log odds that the average member not yet on a bill will sign it. */
  readonly pace: Perceptron;
  /** Which members those will be. */
  readonly choice: Perceptron;
  /** A member's log odds from the two. */
  readonly blend: { readonly pace: number; readonly lift: number; readonly bias: number };
}

export function paceOf({ pace }: Pick<SignerModel, "pace">, evidence: SignerEvidence, bill: KnownBill): number {
  return logOddsFor(pace, evidence.paceColumnsFor(bill), 1)[0] + timeOffset(evidence.record);
}

/** How many times as likely to sign as the average member each one is. Zero for those on the bill. */
export function liftsOf(
  { choice }: Pick<SignerModel, "choice">,
  evidence: SignerEvidence,
  bill: KnownBill,
  columns: Columns = evidence.columnsFor(bill),
): Float64Array {
  const { size } = evidence.record;
  const logOdds = logOddsFor(choice, columns, size);
  const odds = vectorOf(size, (member) => Math.exp(logOdds[member]));
  const people = onBill(bill);
  for (const member of people) odds[member] = 0;
  const mean = totalOf(odds) / (size - people.length) || 1;
  return vectorOf(size, (member) => odds[member] / mean);
}

/** The chance that each member signs the bill before the Congress ends. */
export function signingChances(
  model: SignerModel,
  evidence: SignerEvidence,
  bill: KnownBill,
  columns?: Columns,
): Float64Array {
  const { blend } = model;
  const base = blend.bias + blend.pace * paceOf(model, evidence, bill);
  return liftsOf(model, evidence, bill, columns).map((lift) => lift && sigmoid(base + blend.lift * Math.log(lift)));
}
