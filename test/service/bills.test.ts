import { expect, test } from "vitest";
import { easyBills, hardBills, predictedFor, startService } from "../support/service.ts";

const ids = ({ bills }) => bills.map(({ bill_id }) => bill_id);

test("a posted bill is classified, and accepted or queued, and posting it again changes nothing", async () => {
  const { admin } = await startService();
  const bills = [...easyBills(600), ...hardBills(1)];
  expect(await admin.post("/v1/bills", { bills })).toMatchObject({ added: 601, unchanged: 0 });
  const [{ version }] = (await admin.get("/v1/models")).models;
  const prediction = predictedFor(bills[0].title);
  const common = { codings: [], model_version: version };
  expect(await admin.bill(bills[0].bill_id)).toMatchObject({
    ...common,
    prediction,
    status: "accepted",
    source: "machine",
    major: prediction.predicted_major,
  });
  expect(await admin.bill(bills[600].bill_id)).toMatchObject({
    ...common,
    status: "review",
    major: null,
    source: null,
  });
  const before = await admin.exported();
  expect(await admin.post("/v1/bills", { bills: [...bills, bills[0]] })).toMatchObject({ added: 0, unchanged: 601 });
  expect(await admin.exported()).toEqual(before);
});

test("every spelling of an id is one bill, and ids of other kinds are left alone", async () => {
  const { admin } = await startService();
  const [{ title }] = easyBills(1);
  const spellings = [{ bill_id: "hr1-119" }, { bill_id: "119-H-1" }, { bill_id: "H.R. 1", congress: 119 }];
  const others = [{ bill_id: "MI/HB 4001?" }, { bill_id: 17 }, { bill_id: "__proto__" }];
  const posted = await admin.post("/v1/bills", { bills: [...spellings, ...others].map((id) => ({ ...id, title })) });
  expect(ids(posted)).toEqual(["119-HR-1", "119-HR-1", "119-HR-1", "MI/HB 4001?", "17", "__proto__"]);
  expect(posted.added).toBe(4);
  expect(await admin.get("/v1/bills/H.R. 1?congress=119")).toMatchObject({
    congress: 119,
    url: "https://www.congress.gov/bill/119th-congress/house-bill/1",
  });
  expect((await admin.bill("MI/HB 4001?")).url).toBeNull();
  expect(await admin.refused("get", "/v1/bills/119-HR-2")).toMatch(/^404 /);
});

test("one bad bill is named, and none of the request is stored", async () => {
  const { admin } = await startService();
  const good = easyBills(300);
  for (const [bad, detail] of [
    [{ bill_id: "x" }, /title:/],
    [{ bill_id: "x", title: "  " }, /title: the title is empty/],
    [{ bill_id: " ", title: "To fund it" }, /bill_id: the id is empty/],
    [{ bill_id: "a\u0000b", title: "To fund it" }, /bill_id: .*control character/],
    [{ bill_id: "x".repeat(201), title: "To fund it" }, /bill_id: .*200 characters/],
    [{ bill_id: "x", title: "To fund it", major: "3" }, /major: this route takes no codes/],
    [{ bill_id: good[4].bill_id, title: "To fund it" }, /bill_id: bills\[4\] has the same id/],
  ]) {
    const refusal = await admin.refused("post", "/v1/bills", { bills: [...good, bad] });
    expect(refusal).toMatch(/^400 bills\[300\]\./);
    expect(refusal).toMatch(detail);
  }
  expect((await admin.get("/v1/summary")).bills).toBe(0);
});

test("a changed title is reclassified, and a person's code stays and is flagged until it is confirmed", async () => {
  const { admin } = await startService();
  const [[plain, coded], [hard]] = [easyBills(2), hardBills(1)];
  await admin.post("/v1/bills", { bills: [plain, coded] });
  await admin.code(coded.bill_id, { major: "12" });
  const retitle = (bill, title) => admin.post("/v1/bills", { bills: [{ ...bill, title }] });

  expect(await retitle(coded, coded.title.toUpperCase())).toMatchObject({
    updated: 1,
    bills: [{ title_changed: false }],
  });
  for (const bill of [plain, coded]) expect((await retitle(bill, hard.title)).retitled).toBe(1);
  const prediction = predictedFor(hard.title);
  expect(await admin.bill(plain.bill_id)).toMatchObject({ status: "review", prediction, title_changed: false });
  expect(await admin.bill(coded.bill_id)).toMatchObject({
    status: "coded",
    major: "12",
    prediction,
    title_changed: true,
    earlier_titles: [{ title: coded.title.toUpperCase() }],
  });
  expect(ids(await admin.get("/v1/bills?title_changed=true"))).toEqual([coded.bill_id]);
  expect(await admin.code(coded.bill_id, { major: "12" })).toMatchObject({ title_changed: false, codings: [{}, {}] });
});

test("a placeholder goes to no coder until it has a title", async () => {
  const { admin } = await startService();
  await admin.post("/v1/bills", { bills: [{ bill_id: "119-HR-2", title: "Reserved for the Speaker." }] });
  expect(await admin.next()).toMatchObject({ bill: null, reason: "all_done" });
  await admin.post("/v1/bills", { bills: [{ bill_id: "119-HR-2", title: hardBills(1)[0].title }] });
  expect((await admin.next()).bill.bill_id).toBe("119-HR-2");
});

test("search wants every word in any form, joins with filters, and takes what is typed as text", async () => {
  const { admin } = await startService();
  const titles = ["To fund rural highways.", "To fund a Rural HIGHWAY in José's county.", "To fund rural airports."];
  await admin.post("/v1/bills", {
    bills: titles.map((title, at) => ({ bill_id: `${118 + (at % 2)}-S-${at + 1}`, title })),
  });
  await admin.code("118-S-3", { major: "Transportation" });
  const found = async (query) => ids(await admin.get(`/v1/bills?${new URLSearchParams(query)}`));
  expect(await found({ q: "highway rural" })).toEqual(["118-S-1", "119-S-2"]);
  expect(await found({ q: "funding the highways", congress: 118 })).toEqual(["118-S-1"]);
  expect(await found({ q: "jose" })).toEqual(["119-S-2"]);
  expect(await found({ major: "transportation", source: "coder", coder: "admin token" })).toEqual(["118-S-3"]);
  expect(await found({ q: 'rural" OR "airports*', order: "newest" })).toEqual(["118-S-3"]);
  for (const query of [
    { q: "status:coded" },
    { q: "x'; DROP TABLE bills; --" },
    { coder: '" OR "rural' },
    { minor: "\u0000" },
  ]) {
    expect(await found(query)).toEqual([]);
  }
  expect(await admin.refused("get", "/v1/bills?q=the")).toMatch(/^400 q:/);
  expect(await admin.refused("get", "/v1/bills?major=47")).toMatch(/^400 major:/);
});

test("paging gives each bill once, although bills come and change between pages", async () => {
  const { admin } = await startService();
  const [early, late] = [hardBills(25), hardBills(5, 8)];
  await admin.post("/v1/bills", { bills: early });
  const seen = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await admin.get(`/v1/bills?status=review&limit=10${cursor}`);
    seen.push(...ids(page));
    await admin.code(page.bills[0].bill_id, { major: "3" });
    await admin.post("/v1/bills", { bills: late });
    cursor = page.next_cursor && `&cursor=${page.next_cursor}`;
  }
  expect(seen).toEqual(ids({ bills: [...early, ...late] }));
  expect(await admin.refused("get", "/v1/bills?cursor=abc")).toMatch(/^400 cursor:/);
  expect(await admin.refused("get", "/v1/bills?limit=1001")).toMatch(/^400 limit:/);
});

test("a bill can be removed until a person has coded it, and the samples come uncoded and go whole", async () => {
  const { admin } = await startService();
  const [kept, mistake] = easyBills(2);
  await admin.post("/v1/bills", { bills: [kept, mistake] });
  await admin.code(kept.bill_id, { major: "3" });
  await admin.delete(`/v1/bills/${mistake.bill_id}`);
  expect(await admin.refused("delete", `/v1/bills/${kept.bill_id}`)).toMatch(/^409 /);
  expect(await admin.post("/v1/samples")).toEqual({ added: 420 });
  expect(await admin.get("/v1/summary")).toMatchObject({ bills: 421, has_samples: true, by_status: { coded: 1 } });
  await admin.code("sample-002", { major: "3" });
  expect(await admin.delete("/v1/samples")).toEqual({ removed: 420 });
  expect(ids(await admin.get("/v1/bills"))).toEqual([kept.bill_id]);
  expect((await admin.get("/v1/topics")).topics.filter(({ bills }) => bills > 0)).toEqual([
    { major: "3", name: "Health", bills: 1, by_machine: 0 },
  ]);
});
