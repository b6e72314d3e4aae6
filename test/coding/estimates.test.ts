import { expect, test } from "vitest";
import { auditEstimate } from "../../src/coding/audit-estimate.ts";
import { BANDS, bandOf } from "../../src/coding/evidence.ts";
import { thresholdCurve, thresholdFor } from "../../src/coding/threshold.ts";
import { seededRandom } from "../../src/learn/random.ts";

const accuracyOf = (bills) => bills.filter(({ right }) => right).length / bills.length;

test("the audit's interval holds the truth about 95% of the time, with twins and unequal chances", () => {
  const random = seededRandom(1);
  // The titles that are audited more often are also right less often, so an unweighted mean would miss.
  const titles = Array.from({ length: 4000 }, (_, title) => {
    const chance = title % 4 === 0 ? 0.2 : 0.04;
    const check = {
      title_key: `${title}`,
      confidence: 0.9,
      weight: 1 / chance,
      right: random() < (chance > 0.1 ? 0.75 : 0.93),
    };
    return Array(random() < 0.25 ? 2 + Math.floor(4 * random()) : 1).fill(check);
  });
  const truth = accuracyOf(titles.flat());
  const estimates = Array.from({ length: 600 }, () =>
    auditEstimate(titles.filter(([{ weight }]) => random() < 1 / weight).flat(), 0.9),
  );
  const coverage = estimates.filter(({ low, high }) => low <= truth && truth <= high).length / 600;
  expect(coverage).toBeGreaterThan(0.93);
  expect(estimates.reduce((sum, { accuracy }) => sum + accuracy, 0) / 600).toBeCloseTo(truth, 2);
});

/** Bills whose log odds of being right are `shift` above what their confidence says. */
function congress(shift, random) {
  return Array.from({ length: 10_000 }, (_, bill) => {
    const confidence = Math.min(0.9999, 0.4 + 0.6 * random() ** 0.35);
    const odds = (confidence / (1 - confidence)) * Math.exp(shift);
    return { title_key: `${bill}`, confidence, right: random() < odds / (1 + odds) };
  });
}

test.each([
  [-0.6, 1],
  [0, 1],
  [0.3, 1],
  [-0.6, 0.4],
])("with a shift of %s and %s of the queue done, the threshold meets the target and little more", (shift, done) => {
  const random = seededRandom(2);
  const accuracies = Array.from({ length: 20 }, () => {
    const bills = congress(shift, random);
    const waiting = bills.filter(({ confidence }) => confidence < 0.75).sort((a, b) => a.confidence - b.confidence);
    const reviewed = waiting.slice(0, done * waiting.length).map((bill) => ({ ...bill, weight: 1 }));
    const audited = bills
      .filter(({ confidence }) => confidence >= 0.75 && random() < 0.05)
      .map((bill) => ({ ...bill, weight: 20 }));
    const bands = Array(BANDS).fill(0);
    for (const { confidence } of bills) bands[bandOf(confidence)]++;
    const threshold = thresholdFor(thresholdCurve(bands, [...reviewed, ...audited]), 0.9);
    return accuracyOf(bills.filter(({ confidence }) => confidence >= threshold));
  });
  const mean = accuracies.reduce((sum, accuracy) => sum + accuracy) / 20;
  expect(mean).toBeGreaterThan(0.895);
  expect(mean).toBeLessThan(0.92);
});
