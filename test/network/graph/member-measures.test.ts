import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../../../src/learn/arrays.ts";
import { graphOf } from "../../../src/network/graph/graph.ts";
import { MEMBER_SCORES, memberMeasures } from "../../../src/network/graph/member-measures.ts";
import { smallHouse } from "../../support/small-house.ts";

/** Each word is a bill: its sponsor, then its cosponsors. */
const measuresOf = (members, words) =>
  memberMeasures(
    graphOf(
      smallHouse(
        members,
        words.map(([sponsor, ...signers]) => ({ sponsor, signers })),
      ),
    ),
  );

// From NetworkX 3.7. The graph has two parts, an isolate, and members who sign nothing.
const NETWORKX = {
  in_degree: [3, 2, 1, 1, 1, 0, 1, 0],
  out_degree: [1, 2, 2, 3, 0, 1, 0, 0],
  clustering: [1, 1, 1, 0.5, 0, 0, 0, 0],
  pagerank: [
    0.2394458615, 0.2793400505, 0.0847202386, 0.1585244884, 0.0847202386, 0.0398049669, 0.0736391887, 0.0398049669,
  ],
  hub: [0.0820605147, 0.2629548405, 0.286462065, 0.3685225797, 0, 0, 0, 0],
  authority: [0.4014671834, 0.1611758994, 0.1611758994, 0.1150051184, 0.1611758994, 0, 0, 0],
  betweenness: [0, 0, 0, 0.1428571429, 0, 0, 0, 0],
  closeness: [0.4571428571, 0.4571428571, 0.4571428571, 0.5714285714, 0.3265306122, 0.1428571429, 0.1428571429, 0],
  connectedness: [0.1978021978, 0.1836734694, 0.1836734694, 0.1836734694, 0.2077922078, 0, 0.1428571429, 0],
};

test.each(Object.entries(NETWORKX))("%s is NetworkX's", (name, values) => {
  const members = measuresOf("ABCDEFGH", ["ABCD", "AB", "BAC", "CD", "ED", "DB", "GF"]);
  expect(members.map((member) => member[name])).toEqual(values.map((value) => expect.closeTo(value, 9)));
});

test("equally short paths share their betweenness", () => {
  // In a ring of six, each member is on one pair's only path and on half the paths of two more, out of ten pairs.
  const ring = measuresOf("ABCDEF", ["AB", "BC", "CD", "DE", "EF", "FA"]);
  expect(ring.map(({ betweenness }) => betweenness)).toEqual(Array(6).fill(expect.closeTo(0.2, 12)));
});

test("connectedness takes a strong detour over a weak edge", () => {
  // C reaches A directly at 2, or through B at 1 + 1 / 2.5.
  const [a] = measuresOf("ABC", ["ABC", "AB", "AB", "BC"]);
  expect(a.connectedness).toBeCloseTo(2 / (0.4 + 1.4), 12);
  expect(a).toMatchObject({ bills_sponsored: 3, signatures_received: 4, signatures_given: 0 });
});

test("any graph has finite measures that do not depend on how its members are named", async () => {
  const words = fc.array(fc.shuffledSubarray([..."ABCDEF"], { minLength: 1 }), { maxLength: 6 });
  const mirror = (id) => "FEDCBA"["ABCDEF".indexOf(id)];
  const property = fc.property(words, (bills) => {
    const members = measuresOf("ABCDEF", bills);
    const mirrored = measuresOf(
      "ABCDEF",
      bills.map((bill) => bill.map(mirror)),
    ).reverse();
    for (const name of MEMBER_SCORES) {
      expect(members.every((member) => Number.isFinite(member[name]))).toBe(true);
      expect(members.map((member) => member[name])).toEqual(mirrored.map((member) => expect.closeTo(member[name], 9)));
    }
    expect(sumOf(members.map(({ pagerank }) => pagerank))).toBeCloseTo(1, 12);
  });
  await fc.assert(property, { seed: 1 });
});
