import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";
import { asCsv, hopper, parseCsv } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { easyBills, hardBills, predictedFor, SMALL_MODEL, workThrough } from "../support/service.ts";
import { launchChromium } from "./support/chromium.ts";
import { open, press, rowsOf, sees } from "./support/steps.ts";
import { startWorkbench } from "./support/workbench.ts";

const MARKUP = '<img src=x onerror="alert(1)"> vaccines influenza hygiene';

test("a report's cells open to their bills, with no script and no request", async () => {
  const [coded, report, table] = ["coded.csv", "report.html", "bills.csv"].map((name) => join(scratchFolder(), name));
  const bills = inventedBills(200, { seed: 9, noise: 0, blur: 0 });
  writeFileSync(
    coded,
    asCsv([...bills, { ...bills[0], bill_id: "119-S-1", title: `To fund ${MARKUP}`, major: "10", minor: null }]),
  );
  const { stdout } = hopper([
    "evaluate",
    coded,
    "--model",
    SMALL_MODEL,
    "--json",
    "--report",
    report,
    "--bills",
    table,
  ]);
  const rows = parseCsv(readFileSync(table, "utf8"));
  expect(rows.filter(({ right }) => right === "true").length / rows.length).toBe(JSON.parse(stdout).accuracy);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ javaScriptEnabled: false });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`file://${report}`);
  expect(await page.locator("figure svg").count()).toBe(4);
  const title = page.getByRole("listitem").getByText(MARKUP);
  expect(await title.isVisible()).toBe(false);
  await page.getByTitle("Coded Transportation, given Health: 1 bill").click();
  expect(await title.innerText()).toContain("119-S-1");
  expect(requests).toHaveLength(1);
});

test("a model's page scores it and draws the report's charts", async () => {
  const { admin, pageOf } = await startWorkbench();
  await admin.import(asCsv(inventedBills(400, { seed: 21 })));
  const page = await pageOf("Maria", "/models", { role: "admin" });
  await open(page, "Scores and charts");
  await page.getByRole("region", { name: "Over- and under-coding" }).locator("svg").waitFor();
  const [{ version }] = (await admin.get("/v1/models")).models;
  const { cells } = (await admin.get(`/v1/models/${version}/evaluation`)).findings;
  await page.getByTitle("Coded Health, given Health").click();
  await sees(page, cells.find(({ truth, predicted }) => truth === "3" && predicted === "3").titles[0].title);
});

test("shares say when they are not ready, and a release can be frozen and downloaded", async () => {
  const bills = [...easyBills(40), ...hardBills(4)].map((bill, at) => ({
    ...bill,
    bill_id: `${117 + (at % 2)}-HR-${at + 1}`,
  }));
  const { admin, pageOf } = await startWorkbench({ bills, settings: { audit_share: 1 } });
  const page = await pageOf("Maria", "/shares", { role: "admin" });
  await sees(page, "Not ready to publish.");
  await workThrough(admin, ({ title }) => ({ major: predictedFor(title).predicted_major }));
  await page.reload();
  await page.getByRole("combobox", { name: "Congress" }).selectOption("117");
  const health = bills.filter(({ title }, at) => at % 2 === 0 && predictedFor(title).predicted_major === "3").length;
  const share = `${((100 * health) / 22).toFixed(1)}%`;
  expect((await rowsOf(page, "Topic shares"))[2]).toEqual([
    "3 Health",
    share,
    `${share} to ${share}`,
    share,
    String(health),
  ]);
  expect(await page.getByText("Not ready to publish.").count()).toBe(0);

  await open(page, "Releases");
  await page.getByLabel("Name").fill("v1");
  await press(page, "Freeze");
  await sees(page, "holds 44 bills");
  const [download] = await Promise.all([page.waitForEvent("download"), open(page, "bills.csv")]);
  expect(parseCsv(readFileSync(await download.path(), "utf8"))).toHaveLength(44);
});
