import * as fc from "fast-check";
import { expect, test } from "vitest";
import { foldText } from "../../src/text/fold.ts";
import { hashTitle } from "../../src/text/title-hash.ts";
import { Tokenizer } from "../../src/text/tokenizer.ts";
import { gramsOf, stemOf } from "../../src/text/word-forms.ts";

const tokenizer = new Tokenizer();
const normalise = (title) => tokenizer.normalise(title);
const anyText = fc.oneof(fc.string({ unit: "grapheme", maxLength: 40 }), fc.string({ maxLength: 200, size: "max" }));

test.each([
  ["A BILL  to\tfund\nJosé’s “café”.", "to fund jose s cafe"],
  ["An Act a bill to fund it", "to fund it"],
  ["An original bill to fund it", "to fund it"],
  ["A billboard tax", "a billboard tax"],
  ["Hawaiʻi and Hawai'i", "hawai i and hawai i"],
  ["ＦＵＬＬ width ﬁsh, soft\u00adhyphen\u00a0gap", "full width fish softhyphen gap"],
  ["STRASSE Straße", "strasse strasse"],
  ["Закон о здравоохранении", "закон о здравоохранении"],
  ["constructor __proto__ toString", "constructor proto tostring"],
  ["nul\0byte and lone \ud800 surrogate", "nul byte and lone surrogate"],
  ["telecommunications telecommunication", "telecommunications telecommunication"],
  ["A bill", ""],
])("%j reads as %j", (title, expected) => {
  expect(normalise(title)).toBe(expected);
});

test("a title reads the same however it is cased, spaced, quoted or prefaced", async () => {
  await fc.assert(
    fc.property(anyText, (title) => {
      const spaced = `\n ${title.replaceAll(" ", " \t\u00a0")} `;
      const curled = title.replaceAll("'", "’").replaceAll('"', "“");
      for (const variant of [
        title.toUpperCase(),
        title.toLowerCase(),
        spaced,
        curled,
        `A bill ${title}`,
        `AN ACT ${title}`,
      ]) {
        expect(normalise(variant)).toBe(normalise(title));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the normal form is its own normal form", async () => {
  await fc.assert(
    fc.property(
      fc.oneof(
        anyText,
        anyText.map((text) => text.repeat(9)),
      ),
      (title) => {
        expect(normalise(normalise(title))).toBe(normalise(title));
      },
    ),
    { seed: 2, numRuns: 500 },
  );
});

test("the byte path splits ASCII as the Unicode rules do", async () => {
  const ascii = fc.string({ unit: "binary-ascii", maxLength: 55, size: "max" });
  await fc.assert(
    fc.property(ascii, (text) => normalise(`x ${text}`) === foldText(`x ${text}`)),
    { seed: 3, numRuns: 500 },
  );
});

test("every word keeps its spelling as the table grows, and a very long one is cut between characters", () => {
  const words = Array.from({ length: 20_000 }, (_, index) => `${"w".repeat(index % 20)}${index}`).join(" ");
  expect(normalise(words)).toBe(words);
  expect(normalise(words)).toBe(words);
  expect(normalise(`a${"語".repeat(100)}`)).toBe(`a${"語".repeat(19)}`);
});

test("stems, stop words and grams", () => {
  expect(["taxes", "regulations", "agricultural", "the", "purposes"].map(stemOf)).toEqual([
    "tax",
    "regul",
    "agricultur",
    null,
    null,
  ]);
  expect(gramsOf("water")).toEqual([" wate", "water", "ater "]);
  expect(gramsOf("us")).toEqual([" us "]);
});

test("similar titles get different hashes", () => {
  expect(new Set(Array.from({ length: 200_000 }, (_, index) => hashTitle(`to amend title ${index}`))).size).toBe(
    200_000,
  );
});
