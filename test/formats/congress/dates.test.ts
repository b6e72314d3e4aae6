import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/errors/input-error.ts";
import { dateOrderOf, parseDay } from "../../../src/formats/congress/dates.ts";
import { dayOf, isoDateOf } from "../../../src/network/days.ts";

test.each([
  "2019-03-14",
  " 2019/3/14 ",
  "20190314",
  "2019-03-14T23:30:00-05:00",
  "2019-03-14 00:00:00.000",
  "2019-03-14T04:00:00Z",
  "2019-03-14 09:15:00 UTC",
  "3/14/2019",
  "3/14/19 12:00 AM",
  "14.03.2019",
  "14-Mar-19",
  "14mar2019",
  "March 14th, 2019",
  "Thursday, March 14, 2019",
  "Mar. 14, 2019",
  "14 March 2019",
])("%s is 14 March 2019", (text) => expect(parseDay(text)).toBe(dayOf("2019-03-14")));

test.each(["", "soon", "2019-02-30", "2019-13-01", "2019", "2019-03", "43538", "13/13/2019", "0019-03-14"])(
  "%j is refused",
  (text) => expect(() => parseDay(text)).toThrow(InputError),
);

test("a date that could be two days is refused, with both", () => {
  expect(() => parseDay("3/4/2019")).toThrow(/2019-03-04 or 2019-04-03/);
  expect(parseDay("3/3/2019")).toBe(dayOf("2019-03-03"));
});

test("the Congress settles the century, a count of days and sometimes the order", () => {
  expect(parseDay("3/14/73", { congress: 93 })).toBe(dayOf("1973-03-14"));
  expect(parseDay("43538", { congress: 116 })).toBe(dayOf("2019-03-14"));
  expect(parseDay("1552521600000", { congress: 116 })).toBe(dayOf("2019-03-14"));
  expect(() => parseDay("43538", { congress: 110 })).toThrow(/not a date/);
  expect(dateOrderOf(["3/4/2019", "2/1/2021"], 116)).toBe(1);
  expect(dateOrderOf(["3/4/2019", "1/2/2021"], 116)).toBe(0);
  expect(dateOrderOf(["3/4/2019"], 116)).toBeUndefined();
});

test("any day survives being written, and any text gives a day or an InputError", async () => {
  const written = fc.property(fc.integer({ min: -60_000, max: 30_000 }), (day) => parseDay(isoDateOf(day)) === day);
  await fc.assert(written, { seed: 1 });
  const anyText = fc.property(fc.stringMatching(/^[\d/.:T -]{0,20}$/), (text) => {
    try {
      return Number.isInteger(parseDay(text, { congress: 116 }));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  await fc.assert(anyText, { seed: 1, numRuns: 1000 });
});
