import { entryOf } from "../../../learn/dense.ts";
import type { Columns } from "../../../learn/perceptron.ts";
import { faded, type SigningRecord, timeOffset } from "../record.ts";
import { type KnownBill, onBill, type PastBill } from "../snapshot.ts";

/** What a bill is like, whoever is asked to sign it. */
export function billColumns(record: SigningRecord, bill: KnownBill): Columns {
  const { roster, committees, asSponsor } = record;
  const { sponsor, signers, daysAgo, age } = bill;
  const shareWho = (isSo: (signer: number) => boolean) => signers.filter(isSo).length / (signers.length + 1);
  const late = daysAgo.filter((days) => days < age);
  const lately = (days: number) => Math.log(late.reduce((sum, ago) => sum + faded(ago, days), 0.1));
  const hasSponsor = sponsor >= 0;
  return {
    is_draft: Number(bill.bill_id === null),
    size: Math.log(onBill(bill).length || 1),
    age: Math.log(age + 3),
    has_passed: Number(bill.hasPassed),
    late_signers: Math.log1p(late.length),
    momentum: lately(20),
    slow_momentum: lately(90),
    signing_days: Math.log1p(new Set(late).size),
    size_by_age: Math.log1p(signers.length) * Math.log(age + 3),
    momentum_by_age: lately(90) * Math.log(age + 3),
    quiet: Math.log((daysAgo.at(-1) ?? age) + 3),
    time_left: record.daysLeft / 365,
    log_time_left: timeOffset(record),
    sponsor_popularity: asSponsor.sponsor_popularity?.[sponsor],
    sponsor_bills: asSponsor.sponsor_bills?.[sponsor],
    roster_sponsor_majority: roster?.inMajority[sponsor],
    roster_sponsor_crossing: asSponsor.roster_sponsor_crossing?.[sponsor],
    roster_bipartisan: roster && hasSponsor ? shareWho((signer) => !roster.party.isShared(signer, sponsor)) : null,
    roster_local: roster && hasSponsor ? shareWho((signer) => roster.state.isShared(signer, sponsor)) : null,
    seat_colleagues:
      committees && hasSponsor ? shareWho((signer) => entryOf(committees.shared, sponsor, signer) > 0) : null,
  };
}

/** How bills with a similar title fared in the last Congress, closest first. Null without a history. */
export function forerunnerColumns(
  bill: KnownBill,
  similar: readonly { bill: PastBill; likeness: number }[] | null,
): Columns {
  const people = new Set(onBill(bill));
  // These starting sums stand for a typical bill, which is the guess when no title is close.
  let [worth, size, stragglers] = [0.02, 0.04, 0.015];
  for (const { bill, likeness } of similar ?? []) {
    worth += likeness ** 4;
    stragglers += likeness ** 4 * Math.log1p(bill.stragglers ?? 0);
    size += likeness ** 4 * Math.log1p(bill.cosponsors);
  }
  const isDated = similar?.every(({ bill }) => bill.stragglers !== null);
  const [closest] = similar ?? [];
  const sameness = (closest?.likeness ?? 0) ** 2;
  const missing = closest?.bill.signers.filter((signer) => !people.has(signer)).length ?? 0;
  return {
    last_sameness: similar && sameness,
    last_stragglers: similar && isDated ? stragglers / worth : null,
    last_size: similar && size / worth,
    last_missing_signers: similar && sameness * (Math.log1p(missing) - 2),
  };
}
