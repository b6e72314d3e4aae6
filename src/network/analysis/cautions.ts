import { counted } from "../../errors/wording.ts";
import { isoDateOf, termOf } from "../days.ts";
import type { Graph } from "../graph/graph.ts";

/** A House may adjourn in October, so records that stop up to this long before the end of a term can be whole. */
const RECESS_DAYS = 120;

const OF_THE_METHOD = [
  "This is no forecast. A bill's features use signatures made after it was introduced, and even after it passed.",
  "Each bill is left out of the fit that classifies it, but not out of the choice of features, which saw every bill " +
    "of its Congress. That can flatter the scores, most of all when bills are few.",
  "Bills share sponsors, so they are not independent, and the p-values overstate the evidence. None is corrected for " +
    "the number of tests.",
];

export function cautionsAbout(graphs: readonly Graph[]): string[] {
  return [...graphs.flatMap(ofTheRecords), ...OF_THE_METHOD];
}

/** A share of a team takes someone of unknown party, state or gender to be of another, so gaps bias it. */
export function rosterGaps({ number, members }: Graph): string | false {
  const gaps = (["party", "state", "gender"] as const).flatMap((trait) => {
    const unknown = members.filter((member) => member[trait] === null).length;
    return unknown > 0 && unknown < members.length ? `the ${trait} of ${unknown}` : [];
  });
  return (
    gaps.length > 0 &&
    `Of the ${counted(members.length, "member")} of Congress ${number}, the roster lacks ${gaps.join(", ")}. ` +
      "They count towards no share and match no sponsor, so those features are too low."
  );
}

function ofTheRecords(graph: Graph): string[] {
  const { number, synthetic, bills, asOf, hasRoster } = graph;
  const lastDay = asOf ?? bills.reduce((last, { introduced }) => Math.max(last, introduced ?? last), -Infinity);
  const isUnfinished = Number.isFinite(lastDay) && lastDay < termOf(number).last - (asOf === null ? RECESS_DAYS : 0);
  const undecided = bills.filter((bill) => bill.outcome_unknown).length;
  return [
    synthetic && `Congress ${number} is synthetic. Its figures say nothing about any real legislature.`,
    isUnfinished &&
      `The bills of Congress ${number} stop at ${isoDateOf(lastDay)}. Those still pending count as failed.`,
    undecided > 0 &&
      `Congress ${number} has ${counted(undecided, "bill")} of unknown outcome, left out of the comparison.`,
    !hasRoster &&
      `Congress ${number} has no roster of members, so the features of party, state and gender are left out.`,
    rosterGaps(graph),
  ].filter((caution) => caution !== false);
}
