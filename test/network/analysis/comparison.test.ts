import { expect, test } from "vitest";
import { billFeatures, FEATURE_NAMES } from "../../../src/network/analysis/bill-features.ts";
import { comparisonOf } from "../../../src/network/analysis/comparison.ts";
import { dayOf } from "../../../src/network/days.ts";
import { graphOf } from "../../../src/network/graph/graph.ts";
import { syntheticCongress } from "../../../src/network/synthetic/synthetic-congress.ts";
import { smallHouse } from "../../support/small-house.ts";

const MEMBERS = [
  { legislator_id: "A", party: "D", state: "CA", gender: "F" },
  { legislator_id: "B", party: "D", state: "TX", gender: "M" },
  { legislator_id: "C", party: "R", state: "CA", gender: "M" },
  "X",
  "Y",
];
const synthetic = (number) => syntheticCongress({ number, members: 45, bills: 600 });

test("means and shares are of the whole team, and likeness to the sponsor is of the cosponsors", () => {
  const bills = [
    { sponsor: "A", signers: "BCX", passed_house: true },
    { sponsor: "B", signers: "" },
    { sponsor: "X", signers: "Y" },
    { sponsor: null, signers: "A" },
  ];
  const [team, alone, unknown, ...others] = billFeatures(graphOf(smallHouse(MEMBERS, bills)));
  expect(FEATURE_NAMES).toHaveLength(21);
  expect(team).toMatchObject({
    passed_house: 1,
    sponsors: 4,
    mean_in_degree: 1,
    mean_out_degree: 0.75,
    share_democrat: 0.5,
    share_ca: 0.5,
    share_women: 0.25,
    share_men: 0.5,
    same_party: 1 / 3,
    same_state: 1 / 3,
    same_gender: 0,
  });
  expect(alone).toMatchObject({ passed_house: 0, sponsors: 1, share_tx: 1, same_party: 0 });
  expect(unknown.same_party).toBe(0);
  expect(others).toEqual([]);
});

test("a feature that settles passage is found, and classifies every bill", () => {
  const bills = Array.from({ length: 40 }, (_, index) => ({
    sponsor: index < 10 ? "B" : "C",
    signers: "",
    passed_house: index < 10,
  }));
  const [congress] = comparisonOf([graphOf(smallHouse(MEMBERS, bills))]).congresses;
  const testOf = (name) => congress.features.find(({ feature }) => feature === name);
  expect(testOf("share_democrat")).toMatchObject({ mean_passed: 1, mean_failed: 0, auc: 1, u: 0, significant: true });
  expect(testOf("share_men")).toMatchObject({ auc: 0.5, significant: false, mutual_information: 0 });
  expect(congress.always_fails_accuracy).toBe(0.75);
  expect(congress.classifiers.map(({ features }) => features.length)).toEqual([4, 4, 3]);
  expect(congress.classifiers[2]).toMatchObject({ accuracy: 1, true_positive_rate: 1, precision: 1 });
});

test("eras are means over their Congresses, and the 96th is in neither", () => {
  const { congresses, eras } = comparisonOf([94, 95, 96, 97].map((number) => graphOf(synthetic(number))));
  expect(eras.map(({ era, congresses }) => [era, congresses])).toEqual([
    ["capped", [94, 95]],
    ["uncapped", [97]],
  ]);
  const [first, second] = congresses.map(({ classifiers }) => classifiers[0].accuracy);
  expect(eras[0].classifiers[0].accuracy).toBeCloseTo((first + second) / 2, 12);
});

test("it says when records are synthetic, unfinished or without a roster", () => {
  const whole = comparisonOf([graphOf(synthetic(199))]).cautions.join(" ");
  expect(whole).toMatch(/is synthetic.*no forecast.*choice of features/);
  expect(whole).not.toMatch(/pending|roster/);
  const partial = comparisonOf([graphOf({ ...synthetic(199), legislators: [] }, { asOf: dayOf("2186-01-01") })]);
  expect(partial.cautions.join(" ")).toMatch(/stop at 2186-01-01.*pending.*no roster/);
  expect(partial.congresses[0].features).toHaveLength(9);
});

test("a bill of unknown outcome is no failure", () => {
  const bills = [true, true, false, false].map((passed_house) => ({ sponsor: "A", signers: "B", passed_house }));
  const graph = graphOf(smallHouse(MEMBERS, [...bills, { sponsor: "A", signers: "C", outcome_unknown: true }]));
  expect(billFeatures(graph).map(({ passed_house }) => passed_house)).toEqual([1, 1, 0, 0, null]);
  const { congresses, cautions } = comparisonOf([graph]);
  expect(congresses[0]).toMatchObject({ bills: 4, edges: 2, always_fails_accuracy: 0.5 });
  expect(cautions.join(" ")).toMatch(/1 bill of unknown outcome/);
});

test("too few passed bills are refused", () => {
  const bills = [true, false, false].map((passed_house) => ({ sponsor: "A", signers: "B", passed_house }));
  expect(() => comparisonOf([graphOf(smallHouse(MEMBERS, bills))])).toThrow(/3 bills .* of which 1 passed/);
});
