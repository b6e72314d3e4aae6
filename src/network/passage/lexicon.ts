import { Counts } from "../../learn/counts.ts";
import { foldName } from "../../text/fold.ts";
import { searchStems } from "../../text/title-index.ts";
import { type Congress, isHouseBill, type Measure } from "../congress.ts";
import { committeeOf } from "./roster.ts";

/** What is fixed at training about words and names, so that no count over a Congress's later bills can reach a forecast. */
export interface Lexicon {
  readonly titles: number;
  readonly stems: readonly string[];
  /** In how many titles each stem stood. */
  readonly counts: Int32Array;
  /** Folded names with their ids, for records that only name their committees. */
  readonly committees: readonly (readonly [string, string])[];
}

const MIN_TITLES = 3;

export function learnLexicon(congresses: readonly Congress[]): Lexicon {
  const bills = congresses.flatMap((congress) => congress.bills.filter(isHouseBill));
  const counts = new Counts<string>();
  const names = new Map<string, string>();
  for (const { title, committees, committee_names } of bills) {
    for (const stem of new Set(searchStems(title))) counts.add(stem);
    if (committees.length === 1 && committee_names.length === 1) names.set(committee_names[0], committees[0]);
  }
  const kept = [...counts].filter(([, count]) => count >= MIN_TITLES);
  return {
    titles: bills.length,
    stems: kept.map(([stem]) => stem),
    counts: Int32Array.from(kept, ([, count]) => count),
    committees: [...names].map(([name, id]) => [foldName(name), id]),
  };
}

/** Gives a stem's inverse document frequency. */
export function rarityIn({ titles, stems, counts }: Lexicon): (stem: string) => number {
  const known = new Map(stems.map((stem, at) => [stem, counts[at]]));
  return (stem) => Math.log((titles + MIN_TITLES) / (known.get(stem) ?? MIN_TITLES - 1));
}

/** Gives a bill's House committees. A Senate referral would tell that it has passed, and a subcommittee's that it moved. */
export function referralsIn({ committees }: Lexicon): (bill: Measure) => string[] {
  const ids = new Map(committees);
  return (bill) => {
    const given = bill.committees.length > 0 ? bill.committees : bill.committee_names.map((n) => ids.get(foldName(n)));
    return [...new Set(given.flatMap((id) => (id?.[0] === "H" ? [committeeOf(id)] : [])))];
  };
}
