import { expect, test } from "vitest";
import { billStatus } from "../formats/congress/public-records.ts";
import { scratchFile } from "../formats/files/scratch.ts";
import { filesOf, mirroredPublishers, setMirror, unmarkedCongress } from "../support/congress.ts";
import { confirm, open, press, rowsOf, sees } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

test("the sample leads from the ranking to a bill, a member and the network, marked on each page", async () => {
  setMirror();
  const { admin, pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/congresses", { role: "admin" });
  const isMarked = () => sees(page, "These members, bills and outcomes are invented");
  await sees(page, "HOPPER_SYNC=on");
  await press(page, "Load a sample Congress");
  await open(page, "Synthetic Congress 199");
  await isMarked();
  await page.getByLabel("As of").fill("2185-09-01");
  await page.getByLabel("Topic").selectOption("3");
  const { total, bills } = await admin.get("/v1/congresses/199/pending?as_of=2185-09-01&topic=3");
  await sees(page, `${total} H.R. bills pending at the end of 2185-09-01`);
  expect((await rowsOf(page, "Pending bills"))[0][1]).toContain(bills[0].title);

  await open(page, bills[0].bill_id);
  await page.getByRole("img", { name: /The chance of passing the House: .* on 2185-09-01/ }).waitFor();
  await isMarked();
  await page.getByLabel("Other party only").check();
  const parties = async () => new Set((await rowsOf(page, "Likely to sign")).map(([who]) => /(\w)-\w+$/.exec(who)[1]));
  await eventually(parties).toEqual(new Set([bills[0].sponsor.party === "D" ? "R" : "D"]));

  await open(page, bills[0].sponsor.name);
  expect(await rowsOf(page, "Likely new partners")).toHaveLength(10);
  await isMarked();

  await open(page, "Network");
  await page.getByLabel("Find a member").fill("member 01");
  await sees(page, "10 members found");
  await isMarked();
  const drawn = page.locator('[data-member][tabindex="0"]');
  const first = await drawn.getAttribute("aria-label");
  await drawn.locator("circle").hover();
  expect(await page.getByRole("tooltip").innerText()).toContain(first);
  await page.getByLabel("Topic").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  const second = await drawn.getAttribute("aria-label");
  expect([second === first, second]).toEqual([false, expect.stringMatching(/^Member 01\d/)]);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: second }).waitFor();

  await open(page, "Congresses");
  await confirm(page, "Remove");
  await sees(page, "No records yet");
}, 300_000);

test("uploaded records put a forecast on the bill's page, which a coder does not get", async () => {
  const { admin, pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/data", { role: "admin", failing: /116-HR-999\/forecast/ });
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles(scratchFile("116.zip", (await filesOf(unmarkedCongress())).zip));
  await press(page, "Import the records");
  await open(page, "See the Congresses");
  await open(page, "Congress 116");
  await press(page, "Go to 2019-12-31");
  await sees(page, "pending at the end of 2019-12-31");

  await page.goto("/bills/116-HR-5");
  await sees(page, "Committee referrals and rosters have no dates");
  await admin.post("/v1/bills", { bills: [{ bill_id: "116-HR-999", title: "To mend roads." }] });
  await page.goto("/bills/116-HR-999");
  await sees(page, "The records of Congress 116 have no bill");

  const coder = await pageOf("Ana", "/bills/116-HR-5");
  await sees(coder, "History");
  expect(await coder.getByText(/Forecast|Congresses/).count()).toBe(0);
}, 300_000);

test("a Congress without signature dates says what it cannot give", async () => {
  const { admin, pageOf } = await startWorkbench();
  await admin.import(billStatus({ signers: [[2]] }));
  const page = await pageOf("Program", "/bills/116-HR-1", { role: "client" });
  await sees(page, "lack signature dates");
  for (const part of ["draft", "members/X000002"]) {
    await page.goto(`/congresses/116/${part}`);
    await sees(page, "lack signature dates");
  }
  await page.goto("/congresses/116/pending?as_of=2019-06-01");
  await open(page, "Network");
  await sees(page, "2 members and 1 tie");
}, 300_000);

test("an admin syncs a Congress and puts the sync on a schedule", async () => {
  await mirroredPublishers();
  const { admin, pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/congresses", { role: "admin" });
  await page.getByRole("spinbutton", { name: "Congress" }).fill("116");
  await press(page, "Sync");
  await sees(page, "Congress 116 has 2 bills");
  expect((await rowsOf(page, "Congresses"))[0][1]).toBe("2");

  await open(page, "Jobs");
  const card = page.getByRole("region", { name: "Sync" });
  await card.getByRole("checkbox").check();
  await card.getByLabel("When").fill("0 2 29 2 *");
  await press(card, "Save the sync");
  await sees(card, "The next run is");
  expect((await admin.get("/v1/settings")).sync_schedule.cron).toBe("0 2 29 2 *");
}, 300_000);
