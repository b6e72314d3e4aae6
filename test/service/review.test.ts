import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { easyBills, hardBills, predictedFor, skipMinutes, startService, workThrough } from "../support/service.ts";

async function withQueue(bills, settings = {}) {
  const service = await startService({ settings });
  await service.admin.post("/v1/bills", { bills });
  return { ...service, ann: await service.user("Ann"), bo: await service.user("Bo") };
}

const twinsOf = ({ title }, ...ids) =>
  ids.map((bill_id, at) => ({ bill_id, title: at ? `A bill ${title.toLowerCase()}` : title }));

test("bills come lowest agreement first, and a coding records who, when and the suggestion", async () => {
  const { admin, ann } = await withQueue([...hardBills(30), ...easyBills(5)]);
  const started = new Date().toISOString();
  const handed = await workThrough(ann, () => ({ major: "health", minor: 302, note: "See 302." }));
  const order = handed.map(({ prediction }) => prediction.agreement + prediction.confidence);
  expect(order).toHaveLength(30);
  expect(order).toEqual(order.toSorted());
  const { status, source, major, minor, codings, prediction, model_version } = await admin.bill(handed[0].bill_id);
  expect([status, source, major, minor]).toEqual(["coded", "coder", "3", "302"]);
  const suggestion = { major: prediction.predicted_major, minor: prediction.predicted_minor, model_version };
  expect(codings).toMatchObject([{ coder: "Ann", note: "See 302.", suggestion }]);
  expect(codings[0].at >= started).toBe(true);
  expect(await ann.get("/v1/review/progress")).toEqual({ total: 30, last_7_days: 30, waiting: 0 });
});

test("a coding needs the lease and codes of the codebook, and a refused one leaves no trace", async () => {
  const [bill] = hardBills(1);
  const { admin, ann, bo } = await withQueue([bill]);
  const path = `/v1/bills/${bill.bill_id}/codings`;
  expect(await ann.refused("post", path, { major: "3" })).toMatch(/^409 .*lease/);
  await ann.next();
  expect(await bo.refused("post", path, { major: "3" })).toMatch(/^409 .*lease/);
  expect(await ann.refused("post", path, { major: "11" })).toMatch(/^400 major:/);
  expect(await ann.refused("post", path, { major: "3", minor: "602" })).toMatch(/^400 minor:/);
  expect(await ann.refused("post", path, {})).toMatch(/^400 major:/);
  expect(await ann.refused("post", path, { action: "not_codable", major: "3" })).toMatch(/^400 major:/);
  expect((await admin.bill(bill.bill_id)).codings).toEqual([]);
  expect(await ann.code(bill.bill_id, { action: "not_codable" })).toMatchObject({ status: "not_codable", major: null });
});

test("a save that is sent again, or many times at once, is there once", async () => {
  const { ann } = await withQueue(hardBills(2));
  for (const coding of [{ major: "3", id: randomUUID() }, { major: "3" }]) {
    const { bill_id } = (await ann.next()).bill;
    const replies = await Promise.all([1, 2, 3].map(() => ann.code(bill_id, coding)));
    const last = await ann.code(bill_id, coding);
    expect(last.codings).toHaveLength(1);
    expect(replies.map(({ coding_id }) => coding_id)).toEqual(Array(3).fill(last.codings[0].id));
  }
});

test("a lease comes back to its holder, expires to another coder, and serves a late save until then", async () => {
  const { ann, bo } = await withQueue(hardBills(2));
  const first = (await ann.next()).bill.bill_id;
  expect((await ann.next()).bill.bill_id).toBe(first);
  const second = (await ann.next({ holding: [first] })).bill.bill_id;
  expect(await bo.next()).toMatchObject({ bill: null, reason: "leased" });
  skipMinutes(16);
  expect((await bo.next()).bill.bill_id).toBe(first);
  expect(await ann.refused("post", `/v1/bills/${first}/codings`, { major: "3" })).toMatch(/^409 /);
  expect((await ann.code(second, { major: "3" })).status).toBe("coded");
  await bo.post("/v1/review/release");
  expect((await ann.next()).bill.bill_id).toBe(first);
});

test("an empty queue says why", async () => {
  const { admin, ann, bo } = await withQueue([], { double_coding_share: 1 });
  const why = async (coder, request?) => (await coder.next(request)).reason;
  expect(await why(ann)).toBe("no_bills");
  await admin.post("/v1/bills", { bills: [{ ...hardBills(1)[0], bill_id: "119-HR-1" }] });
  expect(await why(ann, { congress: 118 })).toBe("filtered");
  await ann.next({ congress: 119 });
  await ann.post("/v1/bills/119-HR-1/skip");
  expect(await why(ann)).toBe("skipped");
  await workThrough(ann, () => ({ major: "3" }), { include_skipped: true });
  expect(await why(ann)).toBe("own_coding");
  await workThrough(bo, () => ({ major: "3" }));
  expect(await why(ann)).toBe("all_done");
});

test("a topic filter gives only the bills that the model puts there", async () => {
  const bills = hardBills(20);
  const { ann } = await withQueue(bills);
  const handed = await workThrough(ann, () => ({ major: "8" }), { major: "Energy" });
  const expected = bills.filter(({ title }) => predictedFor(title).predicted_major === "8");
  expect(expected.length).toBeGreaterThan(0);
  expect(handed.map(({ title }) => title).sort()).toEqual(expected.map(({ title }) => title).sort());
});

test("a title is decided once, for later twins too, but never over a twin's own code", async () => {
  const [a, b, imported, later] = twinsOf(hardBills(1)[0], "a", "b", "imported", "later");
  const { admin, ann, bo } = await withQueue([a, b]);
  await admin.import(`bill_id,title,major\nimported,${imported.title},6`);
  const { bill, aids } = await ann.next();
  expect([aids.twins, (await bo.next()).bill]).toEqual([2, null]);
  await ann.code(bill.bill_id, { major: "3" });
  await admin.post("/v1/bills", { bills: [later] });
  expect((await admin.exported()).map(({ bill_id, major, source }) => [bill_id, major, source])).toEqual([
    ["a", "3", "coder"],
    ["b", "3", "coder"],
    ["imported", "6", "imported"],
    ["later", "3", "coder"],
  ]);
  expect((await admin.bill("later")).codings).toMatchObject([{ made_on: bill.bill_id }]);
});

test("a bill that is coded apart leaves its twins waiting, and keeps its code when they get theirs", async () => {
  const { admin, ann } = await withQueue(twinsOf(hardBills(1)[0], "a", "b", "c"));
  await ann.code((await ann.next()).bill.bill_id, { major: "3", apart: true });
  expect(await workThrough(ann, () => ({ major: "6" }))).toHaveLength(1);
  expect((await admin.exported()).map(({ major }) => major)).toEqual(["3", "6", "6"]);
});

test("undo keeps the history, returns the lease, and is only for one's own last coding, for ten minutes", async () => {
  const { admin, ann, bo } = await withQueue(twinsOf(hardBills(1)[0], "a", "b"));
  await ann.next();
  const undoOf = ({ coding_id }) => `/v1/bills/a/codings/${coding_id}/undo`;
  const slip = await ann.code("a", { major: "3" });
  expect(await bo.refused("post", undoOf(slip))).toMatch(/^403 /);
  for (const _again of [1, 2]) await ann.post(undoOf(slip));
  expect(await admin.bill("b")).toMatchObject({ status: "review", codings: [{ in_force: false }, { action: "undo" }] });
  expect((await bo.next()).bill).toBeNull();
  const meant = await ann.code("a", { major: "6" });
  skipMinutes(11);
  expect(await ann.refused("post", undoOf(meant))).toMatch(/^409 /);
  expect(await admin.bill("b")).toMatchObject({ major: "6", codings: [{ major: "3" }, {}, { major: "6" }] });
});

test("a question waits for a ruling, which can be found by its reason and outranks a coder's later save", async () => {
  const { admin, ann, bo } = await withQueue(hardBills(2));
  const asked = await ann.code((await ann.next()).bill.bill_id, { action: "question", note: "Which one?" });
  expect((await admin.get("/v1/disputes")).bills).toMatchObject([{ bill_id: asked.bill_id, status: "disputed" }]);
  await admin.code(asked.bill_id, { major: "8", note: "Pipelines go under Energy." });
  expect((await admin.get("/v1/disputes")).bills).toEqual([]);
  expect((await bo.get("/v1/rulings?q=pipeline+energy")).bills).toMatchObject([{ major: "8", source: "adjudicated" }]);
  expect((await bo.get("/v1/rulings?q=zebra")).bills).toEqual([]);

  const { bill_id } = (await bo.next()).bill;
  await admin.code(bill_id, { major: "6" });
  expect(await bo.code(bill_id, { major: "3" })).toMatchObject({ major: "6", codings: [{}, { coder: "Bo" }] });
});

test("a lease brings suggestions, the weighty words and the most alike coded titles", async () => {
  const title = "To study zebra crossings & tuition, near solar airports.";
  const { admin, ann } = await withQueue([{ bill_id: "x", title }]);
  const coded = ["To study zebra crossings near campuses.", "To fund zebra farms.", "To repair old harbors."];
  await admin.import(["title,major", ...coded.map((other) => `${other},10`)].join("\n"));
  const { bill, aids } = await ann.next();
  expect(aids.similar.map((other) => other.title)).toEqual(coded.slice(0, 2));
  expect(aids.title_parts.map(({ text }) => text).join("")).toBe(title);
  expect(["tuition", "solar", "airports"]).toContain(aids.title_parts.find(({ weight }) => weight === 1).text);
  expect(aids.suggestions[0]).toMatchObject({
    major: bill.prediction.predicted_major,
    minor: bill.prediction.predicted_minor,
  });
  expect(new Set(aids.suggestions.map(({ minor }) => minor)).size).toBe(5);
  await admin.patch("/v1/settings", { code_subtopics: false });
  const { suggestions } = await ann.get("/v1/bills/x/aids");
  expect(suggestions.map(({ major, minor }) => major + (minor ?? "")).sort()).toEqual(["10", "3", "6", "8"]);
});

test("a ruling on a bill that was set apart, or that came from another title, leaves its twins alone", async () => {
  const [bill, other] = hardBills(2);
  const { admin, ann, bo } = await withQueue(twinsOf(bill, "x", "y"));
  await ann.code((await ann.next()).bill.bill_id, { action: "question", apart: true });
  await workThrough(bo, () => ({ major: "5" }));
  await admin.code("x", { major: "3" });
  await admin.post("/v1/bills", { bills: [{ ...other, bill_id: "z" }] });
  await admin.code("z", { major: "8" });
  await admin.post("/v1/bills", { bills: [{ ...bill, bill_id: "z" }] });
  await admin.code("z", { major: "8" });
  expect((await admin.exported()).map(({ major }) => major)).toEqual(["3", "5", "8"]);
});

test("a code that a bill took from a twin by a mistaken title goes when the title is put right", async () => {
  const [[coded], [right]] = [hardBills(1), easyBills(1)];
  const { admin, ann } = await withQueue([coded]);
  await workThrough(ann, () => ({ major: "16" }));
  skipMinutes(1);
  expect((await admin.post("/v1/bills", { bills: [{ ...right, title: coded.title }] })).bills[0].major).toBe("16");
  await admin.post("/v1/bills", { bills: [right] });
  expect(await admin.bill(right.bill_id)).toMatchObject({ source: "machine", title_changed: false, codings: [] });
});

test("a twin's imported code is shown as the closest precedent, and a batch recodes twins with one coding", async () => {
  const [bill] = hardBills(1);
  const { admin, ann } = await withQueue([bill]);
  await admin.import(
    ["bill_id,title,major", ...[3, 6, 8].map((major) => `t${major},${bill.title},${major}`)].join("\n"),
  );
  expect((await ann.next()).aids.similar).toMatchObject([{ bill_id: "t3", major: "3" }]);
  await admin.post("/v1/batches", { bill_ids: ["t3", "t6"], major: 12, replace: true });
  const { bills } = await admin.get("/v1/bills");
  expect(bills.map(({ major, codings }) => [major, codings.length])).toEqual([
    ["12", 1],
    ["12", 2],
    ["12", 2],
    ["8", 1],
  ]);
});

test("an admin's save from the queue overrules nobody, codes no unseen title, and is made as nobody else", async () => {
  const [first, second, unseen] = hardBills(3);
  const { admin, user } = await withQueue([first, second]);
  const mia = await user("Mia", "admin");
  const saving = { major: "3", from_queue: true, coder: "Mia" };
  const ruled = (await mia.next()).bill.bill_id;
  expect(await admin.refused("post", `/v1/bills/${ruled}/codings`, saving)).toMatch(/^401 /);
  await admin.code(ruled, { major: "7" });
  expect(await mia.code(ruled, saving)).toMatchObject({ major: "7", codings: [{}, { coder: "Mia", source: "coder" }] });
  const { bill_id } = (await mia.next()).bill;
  await admin.post("/v1/bills", { bills: [{ bill_id, title: unseen.title }] });
  expect(await mia.refused("post", `/v1/bills/${bill_id}/codings`, saving)).toMatch(/^409 /);
});
