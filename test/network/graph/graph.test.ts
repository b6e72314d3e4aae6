import * as fc from "fast-check";
import { expect, test } from "vitest";
import { networkBills } from "../../../src/app/network.ts";
import { dayOf, termOf } from "../../../src/network/days.ts";
import { graphOf } from "../../../src/network/graph/graph.ts";
import { layoutOf } from "../../../src/network/graph/layout.ts";
import { memberMeasures } from "../../../src/network/graph/member-measures.ts";
import { summaryOf } from "../../../src/network/graph/summary.ts";
import { memberTies, strongestTies, tiesOf } from "../../../src/network/graph/ties.ts";
import { syntheticCongress } from "../../../src/network/synthetic/synthetic-congress.ts";
import { smallHouse } from "../../support/small-house.ts";

const congress = smallHouse("ABCDE", [
  {
    sponsor: "A",
    topic: "3",
    signers: [
      ["B", "2185-02-01"],
      ["B", "2185-02-02"],
      ["C", "2185-02-01", "2185-04-01"],
      ["D", "2185-05-01"],
      ["A", "2185-02-01"],
    ],
  },
  { bill_id: "199-HRES-1", sponsor: "A", topic: "16", introduced: "2185-06-01", signers: [["B", "2185-06-01"]] },
  { sponsor: "B", topic: "3", signers: [["A", "2185-03-01"]] },
  { sponsor: null, signers: [["C", "2185-03-01"]] },
  { bill_id: "199-S-1", sponsor: "Y", signers: [["Z", "2185-03-01"]] },
]);
const pairsOf = (ties) => ties.map(({ cosponsor_id, sponsor_id, weight }) => `${cosponsor_id}${sponsor_id} ${weight}`);
const pairs = (scope) => pairsOf(tiesOf(graphOf(congress, scope)));

test("an edge sums a cosponsor's standing signatures on every kind of House measure", () => {
  expect(pairs()).toEqual(["AB 1", "BA 1.5", "DA 0.5"]);
  expect(tiesOf(graphOf(congress))[1]).toMatchObject({
    count: 2,
    first_date: "2185-02-01",
    last_date: "2185-06-01",
    topics: [
      { code: "3", count: 1 },
      { code: "16", count: 1 },
    ],
  });
  expect(summaryOf(graphOf(congress))).toMatchObject({
    members: 5,
    edges: 3,
    isolates: 2,
    bills: 4,
    signatures: 5,
    density: 3 / 20,
    reciprocity: 2 / 3,
    same_party: null,
  });
});

test("a signature stands from its day until the day it is withdrawn", () => {
  expect(pairs({ asOf: dayOf("2185-01-31") })).toEqual([]);
  expect(pairs({ asOf: dayOf("2185-02-01") })).toEqual(["BA 0.5", "CA 0.5"]);
  expect(pairs({ asOf: dayOf("2185-04-01") })).toEqual(["AB 1", "BA 1"]);
});

test("a day's graph has those who had arrived by then, or were already on a bill", () => {
  const roster = [
    { legislator_id: "A", served_from: dayOf("2185-01-03"), served_to: dayOf("2185-02-01") },
    { legislator_id: "B", served_from: dayOf("2185-06-01"), party: "D" },
    { legislator_id: "C", served_from: dayOf("2185-06-01") },
  ];
  const house = smallHouse(roster, [{ sponsor: "A", signers: [["B", "2185-01-20"]] }]);
  const on = (date) => graphOf(house, { asOf: dayOf(date) });
  expect(on("2185-05-31").members).toMatchObject([{ legislator_id: "A" }, { legislator_id: "B", party: "D" }]);
  expect(summaryOf(on("2185-06-01"))).toMatchObject({ members: 3, isolates: 1 });
  expect([memberMeasures(on("2185-01-01")), layoutOf(on("2185-01-01"))]).toEqual([[], []]);
});

test("features say when the roster knows a trait of only some members", async () => {
  const said = [];
  const roster = [
    { legislator_id: "A", party: "D", gender: "F" },
    { legislator_id: "B", party: "R" },
  ];
  await networkBills(smallHouse(roster, [{ sponsor: "A", signers: "B" }]), { onWarning: (one) => said.push(one) });
  expect(said).toEqual([expect.stringContaining("2 members of Congress 199, the roster lacks the gender of 1.")]);
});

test("a topic keeps its own bills and every member", () => {
  const topic = { code: "16", name: "Defense" };
  expect(pairs({ topic })).toEqual(["BA 1"]);
  expect(graphOf(congress, { topic }).members).toHaveLength(5);
});

test("a date is refused when signatures or bills have none", () => {
  const asOf = dayOf("2186-01-01");
  expect(() => graphOf(smallHouse("AB", [{ sponsor: "A", signers: "B" }]), { asOf })).toThrow(/no signature dates/);
  const undated = smallHouse("AB", [{ sponsor: "A", introduced: null, signers: [["B", "2185-02-01"]] }]);
  expect(() => graphOf(undated, { asOf })).toThrow(/no introduction dates/);
});

test("too many members are refused", () => {
  const crowd = Array.from({ length: 1001 }, (_, index) => `M${index}`);
  expect(() => graphOf(smallHouse(crowd, []))).toThrow(/1,001 House members, and the limit is 1,000/);
});

test("a member's ties, and those worth drawing, come heaviest first", () => {
  const { received, given } = memberTies(graphOf(congress), "A");
  expect([received, given].map(pairsOf)).toEqual([["BA 1.5", "DA 0.5"], ["AB 1"]]);
  expect(pairsOf(strongestTies(graphOf(congress), 1))).toEqual(["BA 1.5", "DA 0.5"]);
});

test("nothing later than a day changes the graph of that day", async () => {
  const whole = syntheticCongress({ members: 30, bills: 150 });
  const { first, last } = termOf(whole.number);
  const property = fc.property(fc.integer({ min: first, max: last }), (asOf) => {
    const cut = {
      ...whole,
      bills: whole.bills.filter(({ introduced }) => introduced <= asOf),
      signatures: whole.signatures
        .filter(({ date }) => date <= asOf)
        .map((one) => ({ ...one, withdrawn: one.withdrawn <= asOf && one.withdrawn })),
    };
    expect(tiesOf(graphOf(whole, { asOf }))).toEqual(tiesOf(graphOf(cut)));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("the layout is seeded, fills its square and puts Democrats on the left", () => {
  const graph = graphOf(syntheticCongress({ members: 90, bills: 1500 }));
  const places = layoutOf(graph);
  expect(layoutOf(graph)).toEqual(places);
  const onOwnSide = places.filter(({ x }, member) => x < 0 === (graph.members[member].party === "D"));
  expect(onOwnSide.length).toBeGreaterThan(85);
  for (const axis of ["x", "y"]) expect(Math.max(...places.map((place) => Math.abs(place[axis])))).toBe(1);
  expect(layoutOf(graphOf(smallHouse("AB", []))).map(({ x, y }) => x + y)).toEqual([0, 0]);
});
