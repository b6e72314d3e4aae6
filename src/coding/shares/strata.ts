import { Counts } from "../../learn/counts.ts";
import { effectiveTrials } from "../../learn/proportions.ts";
import type { Audited, Cohort, Seen, Topic } from "./tally.ts";

/** The unchecked bills that were accepted under one major, and the audits that speak for them. */
export class Stratum {
  /** By their major now. */
  readonly unchecked = new Counts<Topic>();
  /** Each weighs as many bills as it stands for. */
  readonly audits: (Audited & { readonly weight: number })[] = [];
  /** Bills that the audits stand for too, but that people have since picked out and coded. */
  readonly picked = new Counts<Topic>();

  /** Where the unchecked bills probably belong. With no audit they stay where they are. */
  estimate(topicOf: (audit: Audited) => Topic): Counts<Topic> {
    const audited = new Counts<Topic>();
    for (const audit of this.audits) audited.add(topicOf(audit), audit.weight);
    const bills = this.unchecked.total;
    const scale = (bills + this.picked.total) / audited.total;
    // An error that was mended by hand must not be corrected a second time.
    const left = new Counts(
      [...audited].map(([topic, weight]) => [topic, Math.max(0, scale * weight - this.picked.of(topic))]),
    );
    const total = left.total;
    return total > 0 ? new Counts([...left].map(([topic, part]) => [topic, (bills * part) / total])) : this.unchecked;
  }
}

/** Twins are drawn together, so each title is one trial. The unchecked bills vary too, which costs a little more. */
export function trialsIn(strata: readonly Stratum[]): number {
  const titles = new Counts<string>();
  let bills = 0;
  for (const { audits, unchecked, picked } of strata) {
    bills += unchecked.total + picked.total;
    for (const { title_key, weight } of audits) titles.add(title_key, weight);
  }
  return 1 / (1 / effectiveTrials([...titles.values()]) + 1 / bills);
}

/** Each cohort's audits share its bills between them, which weighs them by their chances of selection. */
export function stratify(cohorts: readonly Cohort[]): Map<string, Stratum> {
  const strata = new Map<string, Stratum>();
  const stratumOf = (name: string) => strata.getOrInsertComputed(name, () => new Stratum());
  for (const cohort of cohorts) {
    let bills = 0;
    for (const [name, topics] of cohort.unchecked) {
      bills += topics.total;
      for (const [topic, count] of topics) stratumOf(name).unchecked.add(topic, count);
    }
    if (bills === 0) continue;
    const auditedBefore = auditProgress(cohort);
    for (const bill of cohort.picked) {
      const weight = auditedBefore(bill);
      bills += weight;
      stratumOf(bill.stratum).picked.add(bill.topic, weight);
    }
    for (const audit of cohort.audits) {
      stratumOf(audit.stratum).audits.push({ ...audit, weight: bills / cohort.audits.length });
    }
  }
  return strata;
}

/** Audits stand for a picked bill only as far as they had been done when it was picked. */
function auditProgress({ audits, pending }: Cohort): (bill: Seen) => number {
  const drawn = [...audits.map(({ arrived_at }) => arrived_at), ...pending].sort();
  const done = audits.map(({ arrived_at, coded_at }) => [arrived_at, coded_at].sort()[1]).sort();
  return ({ coded_at }) => countUpTo(done, coded_at) / Math.max(1, countUpTo(drawn, coded_at));
}

function countUpTo(sorted: readonly string[], time: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
