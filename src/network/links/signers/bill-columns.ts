import { entryOf } from "../../../learn/dense.ts";
import type { Columns } from "../../../learn/perceptron.ts";
import { faded, type SigningRecord } from "../record.ts";
import { type KnownBill, onBill } from "../snapshot.ts";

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
    quiet: Math.log((daysAgo.at(-1) ?? age) + 3),
    time_left: record.daysLeft / 365,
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
