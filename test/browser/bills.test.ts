import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asCsv, parseCsv } from "../support/hopper.ts";
import { easyBills, hardBills } from "../support/service.ts";
import { confirm, enter, open, press, rowsOf, sees } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

async function asAdmin(path, bills = [], options = {}) {
  const workbench = await startWorkbench({ bills });
  return { ...workbench, page: await workbench.pageOf("Maria", path, { role: "admin", ...options }) };
}

const csvFile = (rows) => ({ name: "ours.csv", mimeType: "text/csv", buffer: Buffer.from(asCsv(rows)) });

const IMPEACHMENTS = ["Abel", "Baker", "Clay", "Dunn", "Ellis", "Frost"].map((name, at) => ({
  bill_id: `119-HRES-${at + 1}`,
  title: `Impeaching Judge ${name} for high crimes.`,
}));

test("on a first run an admin tries a title, and loads and removes the samples", async () => {
  const { page, admin } = await asAdmin("/");
  await page.getByLabel("Title", { exact: true }).fill("To fund highways and bridges for motorists.");
  await press(page, "Classify");
  await sees(page, "10 Transportation");
  await press(page, "Load the samples");
  await sees(page, "of 420 bills");
  await confirm(page, "Remove the samples");
  await sees(page, "No bills yet");
  expect((await admin.get("/v1/summary")).bills).toBe(0);
});

test("an import is previewed, takes other columns, and exports again with its sources", async () => {
  const { page, admin } = await asAdmin("/", [], { failing: /\/v1\/imports/ });
  const [coded, uncoded] = easyBills(2);
  const rows = [
    { bill_id: "119-HR-1", wording: coded.title, ours: "16" },
    { bill_id: "119-HR-2", wording: uncoded.title, ours: "" },
    { bill_id: "119-HR-3", wording: "To do something else.", ours: "77" },
  ];
  await page.getByLabel("File", { exact: true }).setInputFiles(csvFile(rows));
  await sees(page, "no title column was found");
  await page.getByLabel("Title column").fill("wording");
  await press(page, "Check again");
  await sees(page, "ours: not used");
  await page.getByLabel("Major column").fill("ours");
  await press(page, "Check again");
  await sees(page, "ours: read as major");
  expect((await rowsOf(page, "The first rows"))[0]).toEqual(["119-HR-1", coded.title, "16", "Coded"]);
  expect((await rowsOf(page, "Rows with problems"))[0].slice(0, 2)).toEqual(["4", "119-HR-3"]);
  expect((await admin.get("/v1/summary")).bills).toBe(0);
  await press(page, "Import 2 rows");
  await sees(page, "2 of 2 bills");
  await sees(page, "Imported in part.");

  await open(page, "Import and export");
  const [download] = await Promise.all([page.waitForEvent("download"), open(page, "Download")]);
  expect(parseCsv(readFileSync(await download.path(), "utf8"))).toMatchObject([
    { bill_id: "119-HR-1", major: "16", source: "imported" },
    { bill_id: "119-HR-2", title: uncoded.title, source: "machine" },
  ]);
});

test("bills are paged, filtered and searched, and an admin corrects one", async () => {
  const { page, admin } = await asAdmin("/bills", [...IMPEACHMENTS, ...easyBills(54)]);
  const listed = async () => (await rowsOf(page, "Bills")).length;
  expect(await listed()).toBe(50);
  await press(page, "Show more");
  await eventually(listed).toBe(60);
  await page.getByLabel("Kind").selectOption("resolution");
  await eventually(listed).toBe(6);
  await page.getByLabel("Search").focus();
  await enter(page, "baker");
  await eventually(listed).toBe(1);
  await open(page, "119-HRES-2");
  await press(page, "Code");
  await page.getByRole("combobox").fill("2012");
  await page.keyboard.press("Enter");
  await enter(page, "A first try");
  await sees(page, "A first try");
  await press(page, "Correct");
  await page.getByLabel("It cannot be coded").check();
  await press(page, "Save");
  await eventually(async () => (await admin.bill("119-HRES-2")).status).toBe("not_codable");
});

test("a bill with a new title is put to the admin, who confirms its code", async () => {
  const [bill, { title }] = hardBills(2);
  const { page, admin } = await asAdmin("/bills", [bill]);
  await admin.code(bill.bill_id, { major: "16", minor: "1609" });
  await admin.post("/v1/bills", { bills: [{ ...bill, title }] });
  await open(page, "Disputes");
  await sees(page, `It was: ${bill.title}`);
  await press(page, "Confirm or correct");
  await page.getByRole("option", { name: /1609/ }).click();
  await press(page, "Save");
  await eventually(() => admin.bill(bill.bill_id)).toMatchObject({ minor: "1609", title_changed: false });
});

test("a batch leaves out its exceptions, and a rule codes the rest until it is withdrawn", async () => {
  const { page, admin } = await asAdmin("/batches", IMPEACHMENTS);
  const standing = async (id) => {
    const { source, minor } = await admin.bill(id);
    return `${source} ${minor}`;
  };
  await page.getByRole("link", { name: "Preview" }).first().click();
  await page.getByLabel("Impeaching Judge Clay").uncheck();
  await page.getByRole("combobox", { name: "Find a topic" }).fill("2012");
  await page.keyboard.press("Enter");
  await sees(page, "A rule has no exceptions.");
  await press(page, "Code 5 ticked titles");
  await sees(page, "Coded 5 titles.");
  expect([await standing("119-HRES-1"), await standing("119-HRES-3")]).toEqual(["coder 2012", "null null"]);

  await page.goto("/rules/new");
  await page.getByLabel("Title begins with").fill("Impeaching");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Find a topic" }).fill("1204");
  await page.keyboard.press("Enter");
  await press(page, "Make a rule");
  await sees(page, "People gave no such major to 5 of the 5 matching bills");
  await press(page.getByRole("dialog"), "Make a rule");
  await sees(page, "The rule coded 1 bill.");
  expect([await standing("119-HRES-1"), await standing("119-HRES-3")]).toEqual(["coder 2012", "rule 1204"]);
  await confirm(page, "Withdraw");
  await eventually(() => standing("119-HRES-3")).toBe("null null");
});

test("a title under two codes is found, and one decision settles all its bills", async () => {
  const { page, admin } = await asAdmin("/quality/miscoded");
  const title = "To fund solar turbines.";
  await admin.import(asCsv(["8", "10"].map((major, at) => ({ bill_id: `118-HR-${at + 1}`, title, major }))));
  await press(page, "Search now");
  await sees(page, "One title, two codes");
  await press(page, "Decide 2 bills");
  await page.getByRole("combobox").fill("806");
  await page.keyboard.press("Enter");
  await press(page, "Save");
  await sees(page, "Nothing is listed");
  expect((await admin.get("/v1/bills")).bills.map(({ minor }) => minor)).toEqual(["806", "806"]);
});

test("an admin replaces the codebook with a file", async () => {
  const { page } = await asAdmin("/codebook");
  await press(page, "Replace");
  const topics = [
    { code: "A", parent: "", name: "Animals", description: "Wild or tame." },
    { code: "B", parent: "", name: "Boats", description: "" },
  ];
  await page.getByLabel("Codebook file").setInputFiles(csvFile(topics));
  await press(page.getByRole("dialog"), "Replace");
  await sees(page, "2 major topics and 0 subtopics");
  await sees(page, "Wild or tame.");
});
