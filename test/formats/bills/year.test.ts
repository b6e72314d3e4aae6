import { expect, test } from "vitest";
import { yearIn } from "../../../src/formats/bills/year.ts";

test.each([
  "2020",
  "2020.0",
  "2020-03-04",
  "3/4/2020",
  "04.03.2020",
  "March 4, 2020",
  "04mar2020",
  "20200304",
  "2020-03-04T10:00:00Z",
  "3/4/20",
  "4-Mar-20",
  "3/4/20 0:00",
  "43894",
  "43894.2019",
])("%s is in 2020", (text) => expect(yearIn(text, 116)).toBe(2020));

test.each([
  ["2019-2020", 116],
  ["2024", 116],
  ["3/4/20", null],
  ["43894", null],
  ["21978", 116],
  ["soon", 116],
])("%s has no year in Congress %s", (text, congress) => expect(yearIn(text, congress)).toBeNull());
