import axe from "axe-core";
import { expect, test } from "vitest";
import { mirroredPublishers } from "../support/congress.ts";
import { asCsv, SAMPLE } from "../support/hopper.ts";
import { easyBills, hardBills, workThrough } from "../support/service.ts";
import { billOnScreen, enter, press, sees } from "./support/steps.ts";
import { newPage, startWorkbench } from "./support/workbench.ts";

/** Fails on a serious or critical finding in either theme, or if the page is wider than its window. */
async function check(page, state = "") {
  await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector('.loading, [aria-busy="true"]'),
  );
  await page.evaluate(`void (window.axe || (() => { ${axe.source} })())`);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    expect.soft(findings, `${page.url()} ${state}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(1280);
}

async function visit(page, paths) {
  for (const path of paths.split(/\s+/)) {
    await page.goto(path);
    await check(page);
  }
}

/** A project with something in every list. */
async function busyProject() {
  const workbench = await startWorkbench({ bills: hardBills(3), settings: { audit_share: 1, double_coding_share: 1 } });
  const { admin, user } = workbench;
  await admin.post("/v1/bills", { bills: easyBills(4) });
  await workThrough(await user("Ana"), () => ({ major: "3", minor: "302" }));
  await workThrough(await user("Ben"), () => ({ major: "6", minor: "602", note: "Mostly about schools" }));
  const [{ bill_id: ruled }] = (await admin.get("/v1/disputes")).bills;
  await admin.code(ruled, { major: "6", note: "The classroom decides it" });
  const title = "To fund solar turbines.";
  await admin.import(asCsv(["8", "10"].map((major, at) => ({ bill_id: `118-HR-${at + 1}`, title, major }))));
  await admin.run("find_miscoded");
  const resolutions = hardBills(8, 9).map((bill, at) => ({ ...bill, bill_id: `119-HRES-${at + 1}` }));
  await admin.post("/v1/bills", { bills: resolutions });
  await admin.post("/v1/rules", { pattern: { begins_with: "Impeaching" }, major: "20" });
  return { ...workbench, ruled };
}

test("the pages that list things have no serious finding", async () => {
  const { admin, pageOf, ruled } = await busyProject();
  await admin.watch(await admin.post("/v1/releases", { name: "first" }));
  const [{ version }] = (await admin.get("/v1/models")).models;
  await admin.run("evaluate", { version });
  const page = await pageOf("Maria", "/", { role: "admin" });
  await visit(
    page,
    `/overview /disputes /batches /rules /rules/new?measure=resolution /bills /bills/${ruled} /rulings /codebook
     /quality /quality/threshold /quality/agreement /quality/miscoded /quality/settings /people /models /jobs /account
     /shares /releases /models/${version}`,
  );
}, 300_000);

test("coding, practice, a ruling and an import have no serious finding", async () => {
  const { pageOf } = await busyProject();
  const page = await pageOf("Maria", "/code", { role: "admin" });
  await billOnScreen(page);
  await check(page);
  await enter(page, "3");
  await page.keyboard.type("#A note");
  await check(page, "with subtopics and a note");

  await page.goto("/practice");
  await press(page, "Start");
  await sees(page, "Title 1 of");
  await check(page);
  await enter(page, "302");
  await sees(page, "The project has");
  await check(page, "with feedback");
  await visit(page, "/practice /quality/practice /disputes");
  await page.getByRole("button", { name: "Give a ruling" }).first().click();
  await check(page, "with a dialog");

  await page.goto("/data");
  await page.getByLabel("File", { exact: true }).setInputFiles(SAMPLE);
  await sees(page, "Checked.");
  await page.getByText("Choose other columns").click();
  await check(page, "with a preview");
}, 300_000);

test("the pages about a Congress have no serious finding", async () => {
  await mirroredPublishers();
  const { admin, pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/", { role: "admin" });
  await visit(page, "/congresses /jobs");
  await admin.post("/v1/congresses/sample");
  const [{ bill_id, sponsor }] = (await admin.get("/v1/congresses/199/pending")).bills;
  const parts = ["pending", `bills/${bill_id}`, `members/${sponsor.legislator_id}`, "network"];
  await visit(page, ["/congresses", ...parts.map((part) => `/congresses/199/${part}`)].join(" "));
  await page.locator("[data-member]").first().focus();
  await check(page, "with a member in focus");
  await page.goto("/congresses/199/draft");
  await page.getByLabel("Title").fill("To fund rural hospitals");
  await page.getByLabel("Sponsor").selectOption(sponsor.legislator_id);
  await press(page, "Suggest");
  await sees(page, "Likely to sign");
  await check(page, "with suggestions");
}, 300_000);

test("signing in and an empty project have no serious finding", async () => {
  const { url, admin, pageOf } = await startWorkbench();
  const { sign_in_link } = await admin.post("/v1/users", { name: "Ana", role: "coder" });
  await visit(await newPage(url), `${sign_in_link} /sign-in`);
  await visit(await pageOf("Maria", "/", { role: "admin" }), "/overview /code /quality/threshold /nowhere");
}, 300_000);

test("the API's docs render from this server alone", async () => {
  const page = await newPage((await startWorkbench()).url);
  await page.goto("/docs");
  await sees(page, "Lease the next bill to code.");
});
