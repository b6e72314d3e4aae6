import { expect, test } from "vitest";
import { asCsv } from "../support/hopper.ts";
import {
  easyBills,
  hardBills,
  otherThan,
  predictedFor,
  skipMinutes,
  startService,
  workThrough,
} from "../support/service.ts";

async function team(bills, settings) {
  const service = await startService({ settings });
  await service.admin.post("/v1/bills", { bills });
  return { ...service, ann: await service.user("Ann"), bo: await service.user("Bo") };
}

/** All that a coder can learn of a bill, by every route that is open to coders. */
async function allSeenBy(coder, { bill_id, title }, queries) {
  const searches = ["", `q=${encodeURIComponent(title)}`, ...queries].map((query) => `/v1/bills?${query}`);
  const paths = [`/v1/bills/${bill_id}`, `/v1/bills/${bill_id}/aids`, "/v1/rulings", ...searches];
  const replies = [await coder.next(), (await coder.send("post", "/v1/practice")).body];
  for (const path of paths) replies.push((await coder.send("get", path)).body);
  return {
    text: JSON.stringify(replies),
    listed: replies
      .slice(-queries.length)
      .flatMap(({ bills = [], next_cursor }) => [...bills, next_cursor ?? []].flat()),
  };
}

test("the second coder sees nothing of the first coding on any route", async () => {
  const [bill] = hardBills(1);
  const near = { bill_id: "near", title: bill.title.replace(".", " again.") };
  const { admin, ann, bo } = await team([bill, { ...bill, bill_id: "twin" }], { double_coding_share: 1 });
  await ann.next();
  expect(await ann.code(bill.bill_id, { major: "16", note: "a telling note" })).toMatchObject({ major: "16" });
  await admin.post("/v1/bills", { bills: [near] });

  const queries = ["major=16", "major=16&limit=1", "status=coded", "source=coder", "coder=Ann", "awaits=second"];
  for (const seen of [bill, { ...bill, bill_id: "twin" }, near]) {
    const { text, listed } = await allSeenBy(bo, seen, queries);
    expect(text).not.toMatch(/"16"|Defense|telling|Ann|second/);
    expect(listed).toEqual([]);
  }
  expect(await admin.bill("twin")).toMatchObject({ status: "coded", major: "16", awaits: "second" });
});

test("two codings that agree settle a bill, and two that differ go to the master coder", async () => {
  const [same, fuller, differing] = hardBills(3);
  const { admin, ann, bo } = await team([same, fuller, differing], { double_coding_share: 1 });
  await workThrough(ann, () => ({ major: "3" }));
  const second = {
    [same.title]: { major: "3" },
    [fuller.title]: { major: "3", minor: "302" },
    [differing.title]: { major: "6" },
  };
  await workThrough(bo, ({ title }) => second[title]);
  expect(await admin.exported()).toMatchObject([
    { status: "coded", major: "3", minor: null },
    { status: "coded", major: "3", minor: "302" },
    { status: "disputed", major: null, source: null },
  ]);
  // While the coding can be undone, its coder cannot learn that it differs.
  expect(await bo.bill(differing.bill_id)).toMatchObject({ status: "coded", major: "6", codings: [{ coder: "Bo" }] });
  skipMinutes(11);
  expect(await bo.bill(differing.bill_id)).toMatchObject({ status: "disputed", codings: [{}, {}] });

  await admin.code(differing.bill_id, { major: "6", note: "It is about schools." });
  const { overall, coders, pairs } = await admin.get("/v1/quality/agreement");
  expect(overall.major).toEqual({ n: 3, percent: 2 / 3, kappa: 0, alpha: 0 });
  expect(overall.minor).toEqual({ n: 0, percent: null, kappa: null, alpha: null });
  expect(coders).toMatchObject([{ name: "Ann", major: { n: 3 }, titles_coded: { total: 3 } }, { name: "Bo" }]);
  expect(pairs).toMatchObject([{ first: "Ann", second: "Bo", major: overall.major }]);
});

test("an auditor sees nothing of the machine's code on any route", async () => {
  const [bill] = easyBills(1);
  const { admin, ann } = await team([bill], { audit_share: 1 });
  const { predicted_major: major, predicted_major_name: name, confidence } = predictedFor(bill.title);
  expect(await ann.next({ major })).toMatchObject({ bill: null });
  const queries = [`major=${major}`, `predicted_major=${major}`, "status=accepted", "source=machine", "audited=true"];
  const { text, listed } = await allSeenBy(ann, bill, queries);
  expect(text).toContain(bill.title);
  expect(text).not.toMatch(new RegExp(`"${major}"|${name}|${confidence}|accept|"machine"|"weight":1`));
  expect(listed).toEqual([]);

  const reply = await ann.code(bill.bill_id, { major: otherThan(major) });
  expect(reply).toMatchObject({ status: "coded", prediction: null, codings: [{ suggestion: null, purpose: "audit" }] });
  expect(await admin.bill(bill.bill_id)).toMatchObject({ status: "disputed", audited: true, audit_chance: 1 });
});

test("by default about 5% are audited and 10% coded twice, and checks do not wait for the end of the queue", async () => {
  const { admin, user } = await startService({ settings: null });
  await admin.post("/v1/bills", { bills: [...easyBills(2000), ...hardBills(250)] });
  const { awaiting } = await admin.get("/v1/summary");
  expect(awaiting.audit).toBeGreaterThan(55);
  expect(awaiting.audit).toBeLessThan(155);
  expect((await admin.get("/v1/bills?audited=false&status=accepted")).bills[0].audit_chance).toBe(0.05);
  const handed = await workThrough(await user("Ann"), ({ title }) => ({ major: predictedFor(title).predicted_major }));
  expect(
    handed
      .slice(0, 10)
      .map(({ prediction }) => Number(prediction === null))
      .join(""),
  ).toBe("0000100001");
  const { second } = (await admin.get("/v1/summary")).awaiting;
  expect(second).toBeGreaterThan(5);
  expect(second).toBeLessThan(50);
});

test("the audit counts a mismatch as wrong until it is ruled on, and sounds the alarm by kind of measure", async () => {
  const bills = easyBills(60).map(({ title }, at) => ({
    title,
    bill_id: at < 40 ? `119-HR-${at + 1}` : `state-${at}`,
  }));
  const { admin, ann } = await team(bills, { audit_share: 1 });
  // Bills that arrive with a code were never taken on the machine's word.
  await admin.import(asCsv(easyBills(5, 9).map((bill) => ({ ...bill, major: "12" }))));
  const machine = ({ title }) => predictedFor(title).predicted_major;
  await workThrough(ann, (bill) => ({
    major: /state-5|HR-1$/.test(bill.bill_id) ? otherThan(machine(bill)) : machine(bill),
  }));
  const undecided = await admin.get("/v1/quality/audit");
  expect(undecided).toMatchObject({
    alarm: false,
    pending: 0,
    overall: { bills: 60, undecided: 11, accuracy: 49 / 60, high: 1 },
  });

  for (const bill of (await admin.get("/v1/disputes")).bills) {
    await admin.code(bill.bill_id, { major: bill.congress ? machine(bill) : otherThan(machine(bill)) });
  }
  const { alarm, overall, by_measure } = await admin.get("/v1/quality/audit");
  expect([alarm, overall.accuracy, overall.alarm]).toEqual([true, 50 / 60, false]);
  expect(by_measure).toMatchObject([
    { name: "bill", accuracy: 1, low: expect.closeTo(0.9124, 4), alarm: false },
    { name: "other", accuracy: 0.5, low: expect.closeTo(0.2993, 4), high: expect.closeTo(0.7007, 4), alarm: true },
  ]);
});

test("corrections that come before the audits do not pass for a random sample", async () => {
  const bills = easyBills(40);
  const { admin, ann } = await team(bills, { audit_share: 1 });
  const machine = ({ title }) => predictedFor(title).predicted_major;
  for (const bill of bills.slice(0, 4)) await admin.code(bill.bill_id, { major: otherThan(machine(bill)) });
  const estimate = async () => (await admin.get("/v1/quality/audit")).overall;
  expect(await estimate()).toMatchObject({ accuracy: null, alarm: false });
  for (let done = 0; done < 9; done++) {
    const { bill } = await ann.next();
    await ann.code(bill.bill_id, { major: machine(bill) });
  }
  expect((await estimate()).accuracy).toBeCloseTo(0.9, 9);
  await workThrough(ann, (bill) => ({ major: machine(bill) }));
  expect(await estimate()).toMatchObject({ bills: 40, accuracy: 0.9 });
});

test("second codings are paired with the first of their own bill, and an admin's is no ruling", async () => {
  const [bill] = hardBills(1);
  const { admin, ann } = await team(
    ["x", "y"].map((bill_id) => ({ ...bill, bill_id })),
    { double_coding_share: 1 },
  );
  await ann.code((await ann.next()).bill.bill_id, { major: "3", apart: true });
  await workThrough(ann, () => ({ major: "5" }));
  await workThrough(admin, ({ bill_id }) => ({ major: bill_id === "x" ? "3" : "6" }));
  expect((await admin.exported()).map(({ status }) => status)).toEqual(["coded", "disputed"]);
  expect((await admin.get("/v1/quality/agreement")).overall.major).toMatchObject({ n: 2, percent: 0.5 });
  expect(await admin.code("y", { major: "6" })).toMatchObject({ status: "coded", source: "adjudicated" });
});

test("second codings do not crowd out audits", async () => {
  const { ann, bo } = await team([...hardBills(40), ...easyBills(10)], { audit_share: 1, double_coding_share: 1 });
  const purposes = [];
  for (const coder of [...Array(4).fill(ann), ...Array(20).fill(bo)]) {
    const { bill } = await coder.next();
    await coder.code(bill.bill_id, { major: "3" });
    if (bill.withheld) purposes.push(bill.prediction ? "second" : "audit");
  }
  expect(purposes).toEqual(["audit", "second", "audit", "second"]);
});

test("different majors are a disagreement on the subtopic too, though only one coder gave one", async () => {
  const [same, lone, differing] = hardBills(3);
  const { admin, ann, bo } = await team([same, lone, differing], { double_coding_share: 1 });
  await workThrough(ann, () => ({ major: "3", minor: "302" }));
  const second = {
    [same.title]: { major: "3", minor: "302" },
    [lone.title]: { major: "3" },
    [differing.title]: { major: "6" },
  };
  await workThrough(bo, ({ title }) => second[title]);
  expect((await admin.get("/v1/quality/agreement")).overall.minor).toMatchObject({ n: 2, percent: 0.5 });
});

test("a late twin shares its title's audit, but does not stand in for the audits of its own Congress", async () => {
  const [right, wrong, other] = easyBills(3);
  const { admin } = await team([right, wrong], { audit_share: 1 });
  const machine = ({ title }) => predictedFor(title).predicted_major;
  await workThrough(admin, (bill) => ({
    major: bill.title === wrong.title ? otherThan(machine(bill)) : machine(bill),
  }));
  skipMinutes(1);
  await admin.post("/v1/bills", {
    bills: [wrong, other].map(({ title }, at) => ({ bill_id: `119-S-${at + 1}`, title })),
  });
  const estimate = async () => (await admin.get("/v1/quality/audit?congress=119")).overall;
  expect((await estimate()).accuracy).toBeNull();
  expect(await workThrough(admin, (bill) => ({ major: machine(bill) }))).toHaveLength(1);
  expect(await estimate()).toMatchObject({ bills: 2, accuracy: 0.5 });
});
