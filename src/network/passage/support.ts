import type { Day } from "../days.ts";
import { excess, rolesOn } from "./cohorts.ts";
import type { Docket, Filing } from "./docket.ts";
import { ROLE } from "./roster.ts";
import type { Progress, Sweep } from "./sweep.ts";

const RECENT_DAYS = 21;

/** Who has signed a bill so far. */
export class Support {
  count = 0;
  /** Those who signed after the first day, and of them those who did lately. */
  later = 0;
  recent = 0;
  majority = 0;
  minority = 0;
  sameState = 0;
  /** Members of the bill's committees. */
  majorityInsiders = 0;
  minorityInsiders = 0;
  laterInsiders = 0;
  recentInsiders = 0;
  /** The roles that any of them hold on the bill's committees, and on any committee. */
  roles = 0;
  rolesAnywhere = 0;
  /** Members of the majority with no committee seat, who are mostly its leaders. */
  leaders = 0;
  // Sums over the signers.
  seniority = 0;
  centrality = 0;
  choosiness = 0;
  crossing = 0;
  familiarity = 0;
  recordSoFar = 0;
  recordBefore = 0;
  /** Of the signer who signs least. */
  topChoosiness = Number.NaN;
  lastSigned: Day = 0;
}

/** The log of how much less than the average member someone signs. */
export function choosinessOf({ ties }: Sweep, member: number): number {
  return Math.log((ties.signatures / (ties.signers || 1) + 3) / (ties.given[member] + 3));
}

/** The share of someone's signatures that went across the aisle, drawn toward a quarter. */
export function crossingOf({ ties }: Sweep, member: number): number {
  return (ties.givenAcross[member] + 2) / (ties.given[member] + 8);
}

export function seniorityOf({ number, members }: Pick<Docket, "number" | "members">, member: number): number {
  return Math.log1p(Math.max(0, number - (members[member]?.first_congress ?? Number.NaN)));
}

export function supportOf(
  docket: Pick<Docket, "number" | "members" | "roster">,
  sweep: Sweep,
  signerRecords: Float64Array,
  { bill, progress, day }: { bill: Filing; progress: Progress; day: Day },
): Support {
  const { members, roster } = docket;
  const { ties } = sweep;
  const passingShare = ties.signaturesOnPassed / (ties.signatures || 1);
  const state = members[bill.sponsor]?.state;
  const support = new Support();
  support.count = progress.signers.length;
  support.lastSigned = progress.signedOn.at(-1) ?? bill.introduced;
  for (let at = 0; at < support.count; at++) {
    const member = progress.signers[at];
    const side = roster.sides[member];
    const roles = rolesOn(bill, member);
    const insider = roles & ROLE.member;
    const later = Number(progress.signedOn[at] > bill.introduced);
    const recent = later * Number(progress.signedOn[at] > day - RECENT_DAYS);
    const choosiness = choosinessOf(sweep, member);
    support.later += later;
    support.recent += recent;
    support.laterInsiders += later * insider;
    support.recentInsiders += recent * insider;
    if (side === 1) {
      support.majority++;
      support.majorityInsiders += insider;
      support.leaders += Number(roster.roles[member] === 0);
    } else if (side === 0) {
      support.minority++;
      support.minorityInsiders += insider;
    }
    if (state && members[member].state === state) support.sameState++;
    support.roles |= roles;
    support.rolesAnywhere |= roster.roles[member];
    support.seniority += seniorityOf(docket, member) || 0;
    support.centrality += Math.log(sweep.centrality[member]);
    support.choosiness += choosiness;
    if (!(support.topChoosiness > choosiness)) support.topChoosiness = choosiness;
    support.crossing += crossingOf(sweep, member);
    support.familiarity += bill.sponsor < 0 ? 0 : ties.between(member, bill.sponsor) / ties.given[member];
    support.recordSoFar += excess(ties.givenToPassed[member], passingShare * ties.given[member]);
    support.recordBefore += signerRecords[member];
  }
  return support;
}
