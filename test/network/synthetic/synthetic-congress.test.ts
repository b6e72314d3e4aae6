import { expect, test } from "vitest";
import { loadTopicModel } from "../../../src/app/models.ts";
import { withTopics } from "../../../src/network/bill-topics.ts";
import { isSynthetic } from "../../../src/network/congress.ts";
import { termOf } from "../../../src/network/days.ts";
import { syntheticCongress } from "../../../src/network/synthetic/synthetic-congress.ts";

const SIZE = { members: 90, bills: 1500 };
const congress = syntheticCongress(SIZE);
const bills = new Map(congress.bills.map((bill) => [bill.bill_id, bill]));
const party = new Map(congress.legislators.map((member) => [member.legislator_id, member.party]));
const shareOf = (items, holds) => items.filter(holds).length / items.length;

test("a seed fixes the records, and keeps its members from one Congress to the next", () => {
  expect(syntheticCongress(SIZE)).toEqual(congress);
  expect(syntheticCongress({ ...SIZE, seed: 2 }).legislators).not.toEqual(congress.legislators);
  const earlier = syntheticCongress({ ...SIZE, number: 198 });
  expect(earlier.legislators.map(({ state }) => state)).toEqual(congress.legislators.map(({ state }) => state));
  expect(earlier.seats).toEqual(congress.seats);
  expect(earlier.bills[0].bill_id).toBe("198-HR-1");
});

test("nothing in it passes for real", () => {
  expect(congress.number).toBe(199);
  expect(congress.legislators[16]).toMatchObject({ legislator_id: "SYN-017", name: "Member 017" });
  expect(isSynthetic(congress)).toBe(true);
  expect(isSynthetic({ bills: [{ sponsor_id: "S000001" }] })).toBe(false);
});

test("signatures fall between a bill's introduction and its passage or the end of the term", () => {
  const inTime = ({ bill_id, date }) =>
    date >= bills.get(bill_id).introduced && date <= (bills.get(bill_id).passed_house_date ?? termOf(199).last);
  expect(shareOf(congress.signatures, inTime)).toBe(1);
});

test("signatures and passage follow party", () => {
  const sameParty = ({ bill_id, legislator_id }) =>
    party.get(legislator_id) === party.get(bills.get(bill_id).sponsor_id);
  expect(shareOf(congress.signatures, sameParty)).toBeGreaterThan(0.7);
  const rate = (side) =>
    shareOf(
      congress.bills.filter((bill) => party.get(bill.sponsor_id) === side),
      (bill) => bill.passed_house,
    );
  expect(rate("D")).toBeGreaterThan(2 * rate("R"));
});

test("the shipped classifier spreads its titles over many topics", async () => {
  const coded = withTopics(congress, await loadTopicModel());
  expect(new Set(coded.bills.map(({ topic }) => topic)).size).toBeGreaterThanOrEqual(18);
});

test("a size past the limit is refused", () => {
  expect(() => syntheticCongress({ members: 5000 })).toThrow(/"members" must be a whole number from 2 to 999/);
});
