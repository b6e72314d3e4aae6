import { describe, expect, test } from "vitest";
import { inventedBills, isAccepted, shareOf, trained } from "../../support/invented-bills.ts";

const FORMULA = "Providing for disapproval under chapter nine of the highways bridges and tolls code of the rule on";
const reworded = (bills, reword) => bills.map((bill, row) => ({ ...bill, title: reword(bill.title.slice(3), row) }));
const clear = (count, seed) => inventedBills(count, { seed, blur: 0, noise: 0 });

const bills = inventedBills(2000, { congresses: [113] });
const uncoded = [
  ...inventedBills(500, { seed: 2 }),
  ...reworded(clear(20, 3), (rest) => `To ${rest} Solar screening.`),
  ...reworded(clear(60, 4), (rest) => `${FORMULA} ${rest}`),
].map(({ title }) => ({ title }));
const { model } = await trained(bills, { uncoded });
const resultOf = (bill, judge = model) => judge.classify([bill])[0];
const VACCINES = "fund vaccines, influenza, local hygiene for rural diabetes epidemics";

test("an ordinary bill is accepted", () => {
  expect(resultOf({ title: `To ${VACCINES}`, bill_id: "H.R. 5" })).toMatchObject({
    predicted_major: "3",
    decision: "accept",
  });
});

test.each([
  ["Vaccines Act", "unusually_short"],
  [`Our clinic will ${VACCINES}`, "unfamiliar_opening"],
  [`Honoring those who ${VACCINES}`, "unfamiliar_opening"],
  [{ title: `To ${VACCINES}`, bill_id: "119-HRES-4" }, "unfamiliar_measure"],
  [{ title: `To ${VACCINES}`, bill_id: "S.J.Res. 4" }, "unfamiliar_measure"],
  [`${FORMULA} vaccines`, "unfamiliar_opening"],
  [`${FORMULA.replace("nine of the ", "")} vaccines`, "unfamiliar_opening"],
])("%j goes to review with its best guess", (bill, reason) => {
  expect(resultOf(bill)).toMatchObject({ predicted_major: "3", decision: "review", reason });
});

test.each([
  "Reserved for the Majority Whip.",
  "RESERVED",
  "Reserved for Speaker",
  "Reserved for the President pro tempore",
  "Number not used",
  "[Untitled]",
  "Title not available",
])("%j gets no code", (title) => {
  expect(resultOf(title)).toMatchObject({
    predicted_major: null,
    agreement: 0,
    decision: "review",
    reason: "placeholder",
  });
});

test("a title that only mentions reserving is no placeholder", () => {
  expect(resultOf("Reserved runways for the use of airlines").predicted_major).toBe("10");
});

test("a formula is cut from a title in bill form too", () => {
  expect(resultOf(`${FORMULA.replace("Providing for disapproval", "To disapprove")} vaccines`).predicted_major).toBe(
    "3",
  );
});

test("words that no bill uses give away a text that only starts like one", async () => {
  const { model: large } = await trained(inventedBills(5200));
  expect(resultOf(`To ${VACCINES}`, large).decision).toBe("accept");
  expect(resultOf(`To ${VACCINES}, my friend said`, large)).toMatchObject({
    predicted_major: "3",
    reason: "unfamiliar_wording",
  });
});

test("many varied resolutions open no door to other texts", async () => {
  const openers = ["A resolution to", "A joint resolution to", "A concurrent resolution to"];
  const resolutions = reworded(
    clear(600, 10),
    (rest, row) => `${row % 5 === 0 ? `Verb${row}ing to` : openers[row % 3]} ${rest}`,
  );
  const { model: taught } = await trained(resolutions, { base: model });
  expect(resultOf(`A resolution to ${VACCINES}`, taught).decision).toBe("accept");
  for (const opening of ["A clinic will", "Clinics will"])
    expect(resultOf(`${opening} ${VACCINES}`, taught).reason).toBe("unfamiliar_opening");
});

describe("a new subject", () => {
  const title = "To study national solar screening standards for solar screening boards and solar screening turbines";

  test("is not accepted on the strength of its misleading words", async () => {
    expect(resultOf(title, (await trained(bills)).model).decision).toBe("accept");
    expect(model.parameters.scope.newPhrases).toContain("solar screen");
    expect(resultOf(title)).toMatchObject({ decision: "review", reason: "new_subject" });
  });

  test("is accepted where the rest of the title is clear", () => {
    expect(resultOf("To fund runways, airlines, aviation and airports with solar screening")).toMatchObject({
      predicted_major: "10",
      decision: "accept",
    });
  });

  test("is familiar once the team has coded it", async () => {
    const { model: taught } = await trained(
      reworded(clear(40, 5), (rest) => `To ${rest} Solar screening.`),
      { base: model },
    );
    expect(taught.parameters.scope.newPhrases).not.toContain("solar screen");
  });
});

test("resolutions are accepted once the team has coded that kind, and other strangers still are not", async () => {
  const resolutions = reworded(clear(40, 6), (rest) => `Honoring those who ${rest}`).map((bill, row) => ({
    ...bill,
    bill_id: `119-HRES-${row + 1}`,
  }));
  const { model: taught } = await trained(resolutions, { base: model });
  expect(resultOf({ title: `Honoring those who ${VACCINES}`, bill_id: "119-SRES-9" }, taught).decision).toBe("accept");
  expect(resultOf(`Our clinic will ${VACCINES}`, taught).reason).toBe("unfamiliar_opening");
});

test("a formula stops being cut once the team's codes show that it tells the topic", async () => {
  const procedural = reworded(clear(40, 7), (rest) => `${FORMULA} ${rest}`).map((bill) => ({
    ...bill,
    major: 20,
    minor: null,
  }));
  const { model: taught } = await trained([...procedural, ...clear(300, 8)], { base: model });
  expect(resultOf(`${FORMULA} local vaccines`, taught).predicted_major).toBe("20");
});

test("a model of headlines takes any opening", async () => {
  const headlines = (some, from) => reworded(some, (rest, row) => `Town${from + row} may ${rest}`);
  const { model: newsroom } = await trained(headlines(inventedBills(1000), 0));
  expect(
    shareOf(newsroom.classify(headlines(clear(200, 9), 5000).map(({ title }) => title)), isAccepted),
  ).toBeGreaterThan(0.9);
});
