import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newBill, recoded } from "../../src/coding/arrival.ts";
import { correctedShares } from "../../src/coding/shares/correct.ts";
import { ShareTally } from "../../src/coding/shares/tally.ts";
import { withStanding } from "../../src/coding/standing.ts";
import { meanOf } from "../../src/learn/moments.ts";
import { seededRandom } from "../../src/learn/random.ts";
import { unlabelled } from "../../src/topics/prediction.ts";

const TOPICS = ["A", "B", "C"];
const day = (number) => `2030-01-0${number}T00:00:00.000Z`;

const routing = (major, audit_share, seed = 0, decision = "accept") => ({
  sampling: { audit_share, double_coding_share: 0, seed: String(seed) },
  classify: () => ({
    prediction: { ...unlabelled("low_confidence"), predicted_major: major, decision },
    model_version: "m",
    accepts_minor: false,
    rule: null,
  }),
});
const arrive = (id, route) => newBill({ bill_id: String(id), title: "t" }, `key ${id}`, route, day(1));

function code(bill, major, purpose, at, final = true) {
  const coding = {
    id: `c${bill.codings.length}`,
    action: "code",
    major,
    minor: null,
    source: "coder",
    purpose,
    at,
    final,
  };
  return withStanding({ ...bill, codings: [...bill.codings, { ...coding, title_key: bill.title_key }] });
}

function sharesOf(bills) {
  const tally = new ShareTally(({ major }) => major);
  for (const bill of bills) tally.add(bill);
  return correctedShares(tally, TOPICS);
}

/** 1,200 bills, a third under each major by the machine's word. Of those under A, the given share are really B. */
function population(seed, { chance = (_at) => 0.1, wrong = (_at) => 0.3 } = {}) {
  const random = seededRandom(1);
  return Array.from({ length: 1200 }, (_, at) => {
    const said = TOPICS[at % 3];
    return {
      bill: arrive(at, routing(said, chance(at), seed)),
      truth: said === "A" && random() < wrong(at) ? "B" : said,
    };
  });
}

const audited = (cases, at = day(3)) =>
  cases.map(({ bill, truth }) => ({ truth, bill: bill.awaits === "audit" ? code(bill, truth, "audit", at) : bill }));
const mended = (cases, at) =>
  cases.map(({ bill, truth }, index) => ({
    truth,
    bill:
      bill.status === "accepted" && bill.major !== truth && index % 2 === 0 ? code(bill, truth, "direct", at) : bill,
  }));

test("with one audit in a stratum of four, works out as by hand", () => {
  const accepted = (id, major) => ({ ...arrive(id, routing(major, 0)), audit_chance: 0.5 });
  const audit = (id, major, found) => code({ ...accepted(id, major), audited_major: major }, found, "audit", day(2));
  const { shares, ...counts } = sharesOf([
    ...[1, 2, 3, 4].map((id) => accepted(id, "A")),
    audit(5, "A", "A"),
    audit(6, "A", "B"),
    accepted(7, "B"),
    code(arrive(8, routing("A", 0, 0, "review")), "C", "review", day(2)),
  ]);
  expect(counts).toEqual({ bills: 8, unchecked: 5, unaudited: 0, audited: 2, waiting: 0 });
  expect(shares.map(({ share }) => share)).toEqual([3 / 8, 4 / 8, 1 / 8]);
  expect(shares.map(({ uncorrected }) => uncorrected)).toEqual([5 / 8, 2 / 8, 1 / 8]);
});

test.each([
  ["an even draw", (seed) => audited(population(seed))],
  [
    "a higher chance just where the machine errs",
    (seed) =>
      audited(population(seed, { chance: (at) => (at < 400 ? 0.4 : 0.08), wrong: (at) => (at < 400 ? 0.7 : 0.1) })),
  ],
  ["errors mended by hand before the audit", (seed) => audited(mended(population(seed), day(2)))],
  ["errors mended by hand after it", (seed) => mended(audited(population(seed)), day(4))],
  [
    "half of the audits still to come",
    (seed) => {
      const random = seededRandom(seed + 2);
      return population(seed, { chance: () => 0.2 }).map((each) => (random() < 0.5 ? each : audited([each])[0]));
    },
  ],
  [
    "a recode after the audit share was raised",
    (seed) =>
      audited(
        audited(population(seed)).map(({ bill, truth }) => ({
          truth,
          bill: bill.status === "accepted" ? recoded(bill, routing(truth, 0.2, seed), day(4)) : bill,
        })),
        day(5),
      ),
  ],
  [
    "a recode that sends errors to review before it",
    (seed) =>
      audited(
        population(seed).map(({ bill, truth }, at) => ({
          truth,
          bill:
            bill.major !== truth && at % 2
              ? code(recoded(bill, routing(truth, 0.1, seed, "review"), day(2)), truth, "review", day(5))
              : bill,
        })),
      ),
  ],
  [
    "a recode by a perfect model after it",
    (seed) =>
      audited(population(seed)).map(({ bill, truth }) => ({
        truth,
        bill: bill.status === "accepted" ? recoded(bill, routing(truth, 0.1, seed), day(4)) : bill,
      })),
  ],
])("the corrected share is unbiased and its interval holds, given %s", (_, casesOf) => {
  const results = Array.from({ length: 60 }, (_, seed) => {
    const cases = casesOf(seed);
    const truth = cases.filter((each) => each.truth === "B").length / cases.length;
    return { truth, ...sharesOf(cases.map(({ bill }) => bill)).shares[1] };
  });
  // The machine alone is ten points out.
  expect(results[0].truth).toBeGreaterThan(0.42);
  expect(Math.abs(meanOf(results.map(({ share, truth }) => share - truth)))).toBeLessThan(0.01);
  expect(meanOf(results.map(({ low, high, truth }) => Number(low <= truth && truth <= high)))).toBeGreaterThan(0.88);
  expect(meanOf(results.map(({ low, high }) => high - low))).toBeLessThan(0.16);
});

test("the interval holds when most accepted bills get imported codes after the audit", () => {
  const covered = Array.from({ length: 60 }, (_, seed) => {
    const cases = audited(population(seed));
    const truth = cases.filter((each) => each.truth === "B").length / cases.length;
    const { low, high } = sharesOf(
      cases.map(({ bill, truth }, at) =>
        bill.status === "accepted" && at % 5 > 0 ? code(bill, truth, "import", day(4)) : bill,
      ),
    ).shares[1];
    return Number(low <= truth && truth <= high);
  });
  expect(meanOf(covered)).toBeGreaterThan(0.9);
});

test("a late twin's audit does not speak for new titles whose audits are all to come", () => {
  const twin = { ...code(arrive(1, routing("A", 1)), "B", "audit", day(2)), created_at: day(3) };
  const { shares, unaudited } = sharesOf([twin, ...[2, 3, 4].map((id) => arrive(id, routing("A", 1)))]);
  expect(unaudited).toBe(3);
  expect(shares[1]).toMatchObject({ low: 0.25, share: 0.25, high: 1 });
});

test("bills that no audit speaks for may be anything", () => {
  const known = [1, 2].map((id) => code(arrive(id, routing("A", 0, 0, "review")), "C", "review", day(2)));
  const { shares, ...counts } = sharesOf([
    ...known,
    arrive(3, routing("A", 0)),
    arrive(4, routing("B", 0, 0, "review")),
  ]);
  expect(counts).toMatchObject({ unaudited: 1, waiting: 1 });
  expect(shares.map(({ low, share, high }) => [low, share, high])).toEqual([
    [0, 0.25, 0.5],
    [0, 0.25, 0.5],
    [0.5, 0.5, 1],
  ]);
});

test("a mismatch that awaits its ruling widens the interval to both answers", () => {
  const { shares } = sharesOf([code(arrive(1, routing("A", 1)), "B", "audit", day(2), false)]);
  expect(shares.map(({ low, share, high }) => [low, share, high])).toEqual([
    [0, 0, 1],
    [0, 1, 1],
    [0, 0, 0],
  ]);
});

test("shares add up to one and lie inside their intervals, whatever has happened", async () => {
  const topic = fc.constantFrom(...TOPICS);
  const history = fc.record({
    said: topic,
    found: topic,
    chance: fc.constantFrom(0, 0.3, 1),
    decision: fc.constantFrom("accept", "accept", "review"),
    act: fc.constantFrom("none", "queue", "direct"),
    final: fc.boolean(),
    at: fc.integer({ min: 2, max: 5 }),
  });
  await fc.assert(
    fc.property(fc.array(history, { minLength: 1, maxLength: 60, size: "max" }), (histories) => {
      const { shares, bills } = sharesOf(
        histories.map(({ said, found, chance, decision, act, final, at }, id) => {
          const bill = arrive(id, routing(said, chance, 0, decision));
          const purpose = act === "queue" ? bill.awaits : act === "direct" && act;
          return purpose ? code(bill, found, purpose, day(at), final) : bill;
        }),
      );
      expect(bills).toBe(histories.length);
      expect(3 * meanOf(shares.map(({ share }) => share))).toBeCloseTo(1, 10);
      for (const { low, share, high } of shares) {
        const ordered = [0, low, share, high, 1].map((value) => Math.round(value * 1e9) + 0);
        expect(ordered).toEqual(ordered.toSorted((a, b) => a - b));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
