import { InputError } from "../../errors/input-error.ts";
import { type Matrix, rowOf } from "../../learn/dense.ts";
import { isServing } from "../house.ts";
import { candidatesOf, type SigningRecord } from "./record.ts";
import type { PairScore } from "./suggestions.ts";

/** The sponsors with no edge from a member, best first. `top` keeps the best, among those serving. */
export function rankedSponsors(record: SigningRecord, matrix: Matrix, member: number, top?: number) {
  if (top !== undefined) checkTop(top);
  const scores = rowOf(matrix, member);
  const isWanted = (one: number) => top === undefined || isServing(record.members[one], record.day);
  return (isWanted(member) ? candidatesOf(record, member).filter(isWanted) : [])
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, top)
    .map((sponsor) => ({ sponsor, score: scores[sponsor] }));
}

export function rankedPairs(record: SigningRecord, matrix: Matrix, top?: number): PairScore[] {
  return record.members.flatMap(({ legislator_id }, member) =>
    rankedSponsors(record, matrix, member, top).map(({ sponsor, score }) => ({
      cosponsor_id: legislator_id,
      sponsor_id: record.members[sponsor].legislator_id,
      score,
    })),
  );
}

export function checkTop(top: number): void {
  if (!Number.isInteger(top) || top < 1) throw new InputError('"top" must be a whole number, 1 or more.');
}
