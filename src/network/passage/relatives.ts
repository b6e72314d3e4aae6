import type { Day } from "../days.ts";
import type { Filing } from "./docket.ts";
import { SAME_BILL, weightOf } from "./precedents.ts";
import type { Matches } from "./similar-titles.ts";
import type { Sweep } from "./sweep.ts";
import { ripeness } from "./tally.ts";

/** Bills of the same Congress with similar titles, so far. The first five are the similarity of the nearest such. */
export class Relatives {
  earlier = 0;
  later = 0;
  own = 0;
  passed = 0;
  companion = 0;
  /** A Senate companion that the House has passed in this bill's place. */
  companionPassed = 0;
  /** The most cosponsors that another version of this bill has. */
  twinCosponsors = 0;
  // Sums weighted by similarity.
  neighbours = 0;
  neighboursPassed = 0;
  neighbourExposure = 0;
}

/** Matches come in order of introduction, and those that the sweep has not reached are not read. */
export function relativesOf(
  filings: readonly Filing[],
  sweep: Sweep,
  { house, senate }: { readonly house: Matches; readonly senate: Matches },
  bill: number,
  day: Day,
): Relatives {
  const found = new Relatives();
  for (let match = 0; match < house.positions.length; match++) {
    const at = house.positions[match];
    const similarity = house.similarities[match];
    if (at >= sweep.bills.length) break;
    if (at === bill) continue;
    const { hasPassed, signers } = sweep.bills[at];
    const weight = weightOf(similarity);
    if (at < bill) found.earlier = Math.max(found.earlier, similarity);
    else found.later = Math.max(found.later, similarity);
    if (filings[at].sponsor === filings[bill].sponsor) found.own = Math.max(found.own, similarity);
    if (hasPassed) found.passed = Math.max(found.passed, similarity);
    if (similarity >= SAME_BILL) found.twinCosponsors = Math.max(found.twinCosponsors, signers.length);
    found.neighbours += weight;
    found.neighboursPassed += weight * Number(hasPassed);
    found.neighbourExposure += weight * ripeness(day - filings[at].introduced);
  }
  for (let match = 0; match < senate.positions.length; match++) {
    const at = senate.positions[match];
    const similarity = senate.similarities[match];
    if (at >= sweep.senateBills.length) break;
    found.companion = Math.max(found.companion, similarity);
    if (sweep.senateBills[at]) found.companionPassed = Math.max(found.companionPassed, similarity);
  }
  return found;
}
