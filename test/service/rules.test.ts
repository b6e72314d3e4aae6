import { expect, test } from "vitest";
import { hardBills, startService } from "../support/service.ts";

const JUDGES = ["Adams", "Baker", "Clark", "Davis", "Evans", "Floyd"];
const impeachments = JUDGES.map((name, at) => ({
  bill_id: `119-HRES-${at + 1}`,
  title: `Impeaching Judge ${name} for high crimes.`,
}));
const codesOf = async (admin) => (await admin.exported()).map(({ major, source }) => `${major} ${source}`);

test("a rule codes its matches now and later, never over a person, and can be withdrawn", async () => {
  const { admin } = await startService();
  const unlike = [
    { bill_id: "a", title: "To stop impeaching judges." },
    { bill_id: "b", title: "Impeachings abroad." },
  ];
  await admin.post("/v1/bills", { bills: [...impeachments.slice(0, 3), ...unlike] });
  await admin.code("119-HRES-1", { major: "12" });
  const before = await codesOf(admin);
  const pattern = { begins_with: "A bill IMPEACHING," };
  expect(await admin.post("/v1/rules/preview", { pattern })).toMatchObject({
    description: 'Any measure whose title begins with "impeaching"',
    waiting: { bills: 2 },
    by_people: { bills: 1, majors: [{ major: "12", bills: 1 }] },
  });
  expect(await codesOf(admin)).toEqual(before);

  const { rule, job } = await admin.post("/v1/rules", { pattern, major: 20, minor: 2010, reason: "A ruling." });
  expect((await admin.watch(job)).result.bills).toBe(2);
  await admin.post("/v1/bills", { bills: impeachments.slice(3, 5) });
  await admin.code("119-HRES-5", { major: "2" });
  expect(await codesOf(admin)).toEqual([
    "12 coder",
    "20 rule",
    "20 rule",
    "null null",
    "null null",
    "20 rule",
    "2 coder",
  ]);
  expect(await admin.bill("119-HRES-4")).toMatchObject({
    status: "coded",
    minor: "2010",
    rule: { id: rule.id },
    codings: [],
  });
  expect((await admin.get("/v1/rules")).rules).toMatchObject([{ bills: 3 }]);

  const withdrawal = (await admin.post(`/v1/rules/${rule.id}/withdraw`)).job;
  expect(await admin.refused("post", `/v1/jobs/${withdrawal}/cancel`)).toMatch(/^409 /);
  await admin.watch(withdrawal);
  await admin.post("/v1/bills", { bills: impeachments.slice(5) });
  expect((await codesOf(admin)).filter((code) => code !== "null null")).toEqual(["12 coder", "2 coder"]);
  expect((await admin.get("/v1/summary")).awaiting.review).toBe(6);
});

test("the newer of two rules wins, the older takes over when it goes, and neither teaches the model", async () => {
  const { admin } = await startService();
  await admin.post("/v1/bills", { bills: impeachments.slice(0, 2) });
  await admin.post("/v1/rules", { pattern: { contains: "high crimes" }, major: 12 });
  const { rule, job } = await admin.post("/v1/rules", {
    pattern: { contains: "judge baker", measure: "resolution" },
    major: 20,
  });
  await admin.watch(job);
  expect(await codesOf(admin)).toEqual(["12 rule", "20 rule"]);
  await admin.watch((await admin.post(`/v1/rules/${rule.id}/withdraw`)).job);
  expect(await codesOf(admin)).toEqual(["12 rule", "12 rule"]);
  expect((await admin.run("retrain")).message).toMatch(/No person has coded/);
  expect(await admin.refused("post", "/v1/rules", { pattern: { begins_with: "To" }, major: 20 })).toMatch(
    /^400 pattern:/,
  );
});

test("what the model has not seen is listed, and a batch becomes the admin's own codings", async () => {
  const { admin, user } = await startService();
  const drones = hardBills(5).map((bill) => ({ ...bill, title: bill.title.replace(/\.$/, " and delivery drones.") }));
  await admin.post("/v1/bills", { bills: [...impeachments, ...drones, ...hardBills(10, 8)] });
  const { groups } = await admin.get("/v1/batches");
  expect(groups).toContainEqual(
    expect.objectContaining({
      kind: "opening",
      titles: 6,
      pattern: { begins_with: "impeaching judge", contains: null, measure: null },
    }),
  );
  expect(
    groups
      .filter(({ kind }) => kind === "phrase")
      .map(({ pattern }) => pattern.contains)
      .sort(),
  ).toEqual(["delivery drones", "high crimes", "impeaching judge"]);

  const { waiting } = await admin.post("/v1/rules/preview", { pattern: { begins_with: "impeaching judge" } });
  const ann = await user("Ann");
  const taken = await ann.code((await ann.next({ congress: 119 })).bill.bill_id, { major: "12" });
  const bill_ids = waiting.titles.map(({ bill_id }) => bill_id);
  expect(await admin.refused("post", "/v1/batches", { bill_ids: [...bill_ids, "none"], major: 20 })).toMatch(/^404 /);
  expect(await admin.post("/v1/batches", { bill_ids, major: 20 })).toEqual({ coded: 5, left: 1 });
  expect((await admin.get("/v1/bills?major=20&source=coder")).bills).toHaveLength(5);
  expect((await admin.bill(taken.bill_id)).major).toBe("12");
});
