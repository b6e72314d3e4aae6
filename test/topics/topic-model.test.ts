import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/app/index.ts";
import { inventedBills, isAccepted, majorsOnly, shareOf, trained, withCommittees } from "../support/invented-bills.ts";

const HARD = { blur: 0.5 };
const { model } = await trained(withCommittees(inventedBills(3000, HARD)));
const bills = inventedBills(4000, { ...HARD, seed: 2 });
const titles = bills.map(({ title }) => title);
const votesOf = (result) => [result.vote_svm, result.vote_maxent, result.vote_naive_bayes, result.vote_char_ngram];
const scored = (options, inputs = titles) =>
  model.classify(inputs, options).map((result, index) => ({
    ...result,
    right: result.predicted_major === bills[index].major,
    minorRight: result.predicted_minor === bills[index].minor,
  }));
const meanOf = (items, key) => items.reduce((sum, item) => sum + Number(item[key]), 0) / items.length;

describe("the default rule", () => {
  test("accepts exactly the bills with three votes and enough confidence", () => {
    const { threshold } = model.acceptance();
    const results = model.classify(titles);
    for (const result of results) {
      expect(result.agreement).toBe(votesOf(result).filter((vote) => vote === result.predicted_major).length);
      const reason = result.agreement < 3 ? "low_agreement" : result.confidence < threshold ? "low_confidence" : null;
      expect([result.decision, result.reason]).toEqual([reason ? "review" : "accept", reason]);
    }
    expect(new Set(results.map(({ reason }) => reason)).size).toBe(3);
  });

  test.each([0.8, 0.9])(
    "meets a target of %d on new bills, without giving up much more than it must",
    (targetAccuracy) => {
      const results = scored({ targetAccuracy });
      expect(meanOf(results, "right")).toBeLessThan(0.78);
      expect(meanOf(results.filter(isAccepted), "right")).toBeGreaterThan(targetAccuracy - 0.015);
      expect(meanOf(results.filter(isAccepted), "right")).toBeLessThan(targetAccuracy + 0.05);
    },
  );

  test("accepts nothing, and says why, when the target is out of reach", () => {
    expect(new Set(model.classify(titles, { targetAccuracy: 0.995 }).map(({ reason }) => reason))).toEqual(
      new Set(["target_out_of_reach"]),
    );
    expect(model.acceptance({ targetAccuracy: 0.995 }).warning).toMatch(/accepts nothing.*0\.995/);
  });

  test("holds subtopics to their own target when both codes are required", () => {
    const either = scored({ targetAccuracy: 0.8 }).filter(isAccepted);
    const both = scored({ targetAccuracy: 0.8, require: "both" });
    expect(meanOf(either, "minorRight")).toBeLessThan(0.76);
    expect(meanOf(both.filter(isAccepted), "minorRight")).toBeGreaterThan(0.785);
    expect(both.some(({ reason }) => reason === "low_minor_confidence")).toBe(true);
  });
});

test.each([
  ["confidence", "right", titles],
  ["minor_confidence", "minorRight", titles],
  ["confidence", "right", withCommittees(bills)],
])("%s is the chance of being %s, among the surer and the less sure", (confidence, right, inputs) => {
  const ranked = scored({}, inputs).sort((a, b) => a[confidence] - b[confidence]);
  for (const half of [ranked.slice(0, 2000), ranked.slice(2000)]) {
    expect(Math.abs(meanOf(half, confidence) - meanOf(half, right))).toBeLessThan(0.04);
  }
});

test("the plain rule takes the plurality, and gives a tie to the blend", () => {
  const byBlend = model.classify(titles, { explain: true });
  const winnersOfTies = [];
  for (const [index, result] of model.classify(titles, { acceptWhenAgree: 3 }).entries()) {
    const count = (code) => votesOf(result).filter((vote) => vote === code).length;
    const leaders = [...new Set(votesOf(result))].filter(
      (code) => count(code) === Math.max(...votesOf(result).map(count)),
    );
    const ranking = [byBlend[index].predicted_major, ...byBlend[index].runners_up.map(({ major }) => major)];
    expect(result.predicted_major).toBe(ranking.find((code) => leaders.includes(code)));
    expect(isAccepted(result)).toBe(result.agreement >= 3);
    if (leaders.length > 1) winnersOfTies.push(Number(result.predicted_major) === Math.min(...leaders));
  }
  expect(new Set(winnersOfTies)).toEqual(new Set([true, false]));
});

test("a subtopic is under its major and no surer than it", () => {
  for (const { predicted_major, predicted_minor, confidence, minor_confidence } of model.classify(titles)) {
    expect(predicted_minor.slice(0, -2)).toBe(predicted_major);
    expect(minor_confidence).toBeLessThanOrEqual(confidence);
  }
});

test("an explanation names the subject's words and leaves the prediction as it was", () => {
  const title = "To fund annual Vaccines and influenza reports for rural airports";
  const [{ runners_up, minor_runners_up, top_words, ...prediction }] = model.classify([title], { explain: true });
  expect(prediction).toEqual(model.classify([title])[0]);
  expect(prediction).toMatchObject({ predicted_major: "3", predicted_major_name: "Health", predicted_minor: "331" });
  expect(
    top_words
      .slice(0, 2)
      .map(({ word }) => word)
      .sort(),
  ).toEqual(["influenza", "vaccines"]);
  expect(runners_up.map(({ major }) => major)).toEqual(["10", expect.any(String), expect.any(String)]);
  expect(prediction.confidence + 3 * meanOf(runners_up, "confidence")).toBeCloseTo(1, 2);
  expect(minor_runners_up.map(({ minor }) => minor)).toContain("1003");
});

describe("context", () => {
  test("helps where it is known", () => {
    expect(meanOf(scored({}, withCommittees(bills)), "right")).toBeGreaterThan(meanOf(scored(), "right") + 0.1);
  });

  test("is read in any case and with any separator", () => {
    const [plain, ...others] = model.classify(
      ["HSIF|HSED", "hsed; hsif", "hsif00, HSED14"].map((committees) => ({ title: titles[0], committees })),
    );
    expect(others).toEqual([plain, plain]);
    expect(plain).not.toEqual(model.classify([titles[0]])[0]);
  });

  test("costs a title alone nothing, and is ignored when unknown", async () => {
    const { model: blind } = await trained(inventedBills(3000, HARD));
    expect(model.classify(titles)).toEqual(blind.classify(titles));
    expect(model.classify(titles.map((title) => ({ title, committees: "Fisheries" })))).toEqual(blind.classify(titles));
  });
});

describe("bad input", () => {
  test.each([
    "",
    "   ",
    "of the and",
    "A bill to amend the Act",
    "关于医疗保险的法案",
    "zzyzx qwrtp",
    "2024 1 b",
    "?!",
  ])("%j gets no label and no votes", (title) => {
    const [result] = model.classify([{ title, committees: "HSIF" }], { acceptWhenAgree: 1, explain: true });
    expect(result).toMatchObject({
      predicted_major: null,
      agreement: 0,
      decision: "review",
      reason: "no_known_words",
      runners_up: [],
    });
    expect(votesOf(result)).toEqual([null, null, null, null]);
  });

  test("a title past the limit is refused alone", () => {
    const results = model.classify(["vaccines ".repeat(3000), titles[0]]);
    expect(results).toEqual([expect.objectContaining({ reason: "title_too_long" }), model.classify([titles[0]])[0]]);
  });

  test.each([
    ["a bare title", "To fund vaccines", {}],
    ["a null", [null], {}],
    ["a number for a title", [{ title: 3 }], {}],
    ["a target of 90", [], { targetAccuracy: 90 }],
    ["five votes", [], { acceptWhenAgree: 5 }],
    ["two rules", [], { acceptWhenAgree: 3, targetAccuracy: 0.9 }],
  ])("%s is an input error", (_name, input, options) => {
    expect(() => model.classify(input, options)).toThrow(InputError);
  });

  test("the names of JavaScript built-ins are ordinary words and labels", async () => {
    const subjects = { 301: "constructor prototype valueof", 601: "tostring hasownproperty __proto__" };
    const names = { 3: "constructor", 6: "__proto__" };
    const rows = majorsOnly(inventedBills(300, { subjects })).map(({ title, major }) => ({
      title,
      major: names[major],
    }));
    const results = (await trained(rows)).model.classify([
      "To fund constructor\nvalueOf",
      "To fund toString __proto__",
    ]);
    expect(results.map(({ predicted_major }) => predicted_major)).toEqual(["constructor", "__proto__"]);
  });
});

test("what came before never changes a title's result", async () => {
  const expected = model.classify(titles.slice(0, 5));
  const noise = fc.record({ title: fc.string({ unit: "grapheme" }), committees: fc.constantFrom(null, "HSIF") });
  await fc.assert(
    fc.property(fc.array(noise), (others) => {
      expect(model.classify([...others, ...titles.slice(0, 5)]).slice(-5)).toEqual(expected);
    }),
    { seed: 1 },
  );
  // Enough new words to make the word cache start again.
  model.classify(
    Array.from({ length: 300 }, (_, row) => Array.from({ length: 1000 }, (_word, at) => `w${row}x${at}`).join(" ")),
  );
  expect(model.classify(titles.slice(0, 5))).toEqual(expected);
  expect(shareOf(expected, ({ predicted_major }) => predicted_major !== null)).toBe(1);
});
