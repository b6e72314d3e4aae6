import { expect, test } from "vitest";
import { corrupted, picked, retrained, scoresOn, sentTo, setting } from "../../bench/retraining.ts";

// Floors against regression, a little under what `npm run bench:retraining` prints.
const { base, team, later } = await setting(107);
const before = scoresOn(base, later);

test("a Congress of codes is promoted, and gains on the next", async () => {
  const { outcome, model } = await retrained(base, team);
  expect(outcome).toBe("promoted");
  expect(scoresOn(model, later).accuracy).toBeGreaterThan(before.accuracy + 0.005);
});

test("review bills alone cost neither acceptance nor the easy bills", async () => {
  const { outcome, model } = await retrained(base, picked(sentTo("review", base, team)));
  const { accepted } = scoresOn(model, later);
  expect(outcome).toBe("promoted");
  expect(accepted.coverage).toBeGreaterThan(before.accepted.coverage);
  expect(accepted.accuracy).toBeGreaterThan(before.accepted.accuracy - 0.015);
  expect(scoresOn(model, sentTo("accept", base, later)).accuracy).toBeGreaterThan(before.accepted.accuracy - 0.005);
});

test.each([0.3, 0.6, 1])("codes of which %f are shuffled are rejected", async (share) => {
  expect((await retrained(base, corrupted(team, share))).outcome).toBe("rejected");
});
