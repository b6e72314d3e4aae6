import { InputError } from "../../errors/input-error.ts";
import {
  columnTotals,
  entryOf,
  type Matrix,
  mapped,
  product,
  rowShares,
  rowTotals,
  timesTransposed,
} from "../../learn/dense.ts";
import type { SigningRecord } from "./record.ts";
import { edgesOf, tiesOf } from "./ties.ts";
import type { Trait } from "./traits.ts";
import { visitsOf } from "./walk/random-walk.ts";

/** `edges` has a 1 where the row's member has signed a bill of the column's. */
type Baseline = (edges: Matrix, party: Trait | undefined) => Matrix;

function popularity(edges: Matrix): Matrix {
  const cosponsors = columnTotals(edges);
  return mapped(edges, (_, __, sponsor) => cosponsors[sponsor]);
}

/** Common neighbours, in either direction, with the well-connected counting for less. */
function adamicAdar(edges: Matrix): Matrix {
  const either = mapped(edges, (edge, from, to) => Math.max(edge, entryOf(edges, to, from)));
  const worth = rowTotals(either).map((degree) => 1 / Math.log(degree + 2));
  return timesTransposed(
    mapped(either, (edge, _, between) => edge * worth[between]),
    either,
  );
}

/** The exact chance that two hops along edges end at each member. Within party, both hops stay in the party. */
function triad(choice: "random" | "degree", reach: "house" | "party"): Baseline {
  return (edges, party) => {
    const degrees = rowTotals(edges);
    const hop = rowShares(
      mapped(edges, (edge, from, to) =>
        reach === "party" && !party?.isShared(from, to) ? 0 : edge * (choice === "degree" ? degrees[to] : 1),
      ),
    );
    return product(hop, hop);
  };
}

export const TRIADS = {
  "triad-random": triad("random", "house"),
  "triad-degree": triad("degree", "house"),
  "triad-random-party": triad("random", "party"),
  "triad-degree-party": triad("degree", "party"),
};

/** The methods that learn nothing. */
export const BASELINES = {
  pagerank: (edges) => visitsOf(rowShares(edges)),
  "adamic-adar": adamicAdar,
  popularity,
  ...TRIADS,
} satisfies Record<string, Baseline>;

export const isBaseline = (method: string): method is keyof typeof BASELINES => Object.hasOwn(BASELINES, method);

/** With a topic, only its bills make edges. */
export function baselineScores(network: SigningRecord, method: keyof typeof BASELINES, topic?: string): Matrix {
  if (method.endsWith("-party") && !network.roster) {
    throw new InputError(`The method ${method} needs members' parties. Add a legislators table to the folder.`);
  }
  const bills = network.bills.filter((bill) => topic === undefined || bill.topic === topic);
  return BASELINES[method](edgesOf(tiesOf(network.size, bills)), network.roster?.party);
}
