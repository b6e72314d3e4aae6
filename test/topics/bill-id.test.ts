import * as fc from "fast-check";
import { expect, test } from "vitest";
import { congressionalId, congressOfBillId, measureOf, parseCongress } from "../../src/topics/bill-id.ts";

test.each([
  ["119-HR-1", null, "119-HR-1"],
  ["hr1-119", null, "119-HR-1"],
  ["119-H-1", null, "119-HR-1"],
  ["119hr0001", null, "119-HR-1"],
  ["119–hr–1", null, "119-HR-1"],
  ["H.R. 1", 119, "119-HR-1"],
  ["S. 20", 93, "93-S-20"],
  ["H. Con. Res. 7", 118, "118-HCONRES-7"],
  ["H.Res.7", 118, "118-HRES-7"],
  ["sjres3-110", 119, "110-SJRES-3"],
])("%s in Congress %s is %s", (id, congress, canonical) => {
  expect(congressionalId(id, congress)).toBe(canonical);
});

test.each(["HB4001", "681723", "2015-S-12", "119-XY-1", "HR 1.5", "constructor", " my id ", ""])(
  "%j is no congressional id",
  (id) => {
    expect(congressionalId(id, 119)).toBeNull();
    expect(congressOfBillId(id)).toBeNull();
  },
);

test("a bill number without a Congress is no congressional id", () => {
  expect(congressionalId("H.R. 1")).toBeNull();
});

test("an id gives its Congress", () => {
  expect(["93-S-1", "hr1-119"].map(congressOfBillId)).toEqual([93, 119]);
});

test("a Congress is read from its usual spellings, and a year is none", () => {
  expect(["118", "118.0", "103rd", "118th Congress (2023-2024)"].map(parseCongress)).toEqual([118, 118, 103, 118]);
  expect(["2023", "0", "", "1 session"].map(parseCongress)).toEqual([null, null, null, null]);
});

test("an id tells the kind of measure, with or without its Congress", () => {
  const ids = ["119-HR-1", "S. 5", "H.Res. 5", "sjres3-110", "118-HCONRES-7", "HB4001", null];
  expect(ids.map(measureOf)).toEqual([
    "bill",
    "bill",
    "resolution",
    "joint resolution",
    "concurrent resolution",
    null,
    null,
  ]);
});

test("every spelling of a bill is one id, and any other text is none or is stable", async () => {
  const types = { HR: "H.R.", S: "S.", HRES: "H.Res.", SJRES: "S. J. Res.", HCONRES: "H.Con.Res." };
  const bill = [
    fc.integer({ min: 1, max: 199 }),
    fc.constantFrom(...Object.keys(types)),
    fc.integer({ min: 1, max: 99_999 }),
  ];
  await fc.assert(
    fc.property(...bill, (congress, type, number) => {
      const id = `${congress}-${type}-${number}`;
      const spellings = [
        id,
        id.toLowerCase(),
        `${type.toLowerCase()}${number}-${congress}`,
        `${congress}_${type}_0${number}`,
      ];
      expect(spellings.map((spelling) => congressionalId(spelling, 50))).toEqual(spellings.map(() => id));
      expect(congressionalId(`${types[type]} ${number}`, congress)).toBe(id);
    }),
    { seed: 1 },
  );
  await fc.assert(
    fc.property(fc.stringMatching(/^[0-9]{0,4}[ ._-]?[HRSJhres.]{0,6}[ _-]?[0-9]{0,4}$/), (text) => {
      const id = congressionalId(text, 119);
      expect(id && congressionalId(id)).toBe(id);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
