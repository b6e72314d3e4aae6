import { expect, test } from "vitest";
import { hardBills } from "../support/service.ts";
import { billOnScreen, codeAs, enter, sees } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

async function coding(bills, settings = {}) {
  const workbench = await startWorkbench({ bills, settings });
  return { ...workbench, page: await workbench.pageOf("Ana", "/code") };
}

test("a coder works through the queue by keyboard alone", async () => {
  const { page, admin, codingsOf } = await coding(hardBills(9));
  const suggested = async (id, rank) => (await admin.get(`/v1/bills/${id}/aids`)).suggestions[rank].minor;
  const expected = {};
  async function next(keys, code) {
    const id = await billOnScreen(page);
    expected[id] = [`Ana ${typeof code === "number" ? await suggested(id, code) : code}`];
    for (const key of keys) await page.keyboard.press(key);
    return id;
  }
  await billOnScreen(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await next(["Enter"], 0);
  await next([","], 1);
  await next(["ArrowDown", "ArrowDown", "Enter"], 2);
  await next([..."1609", "Enter"], "1609");
  await next([..."mental hea", "Enter"], "333");
  // A major opens its subtopics, where Enter does nothing until one is highlighted.
  await next([..."3", "Enter", "Enter", "ArrowDown", "ArrowDown", "Enter"], "301");
  const noted = await next([..."#Two subjects", "Enter", ..."602", "Enter"], "602");
  await next(["!"], "not_codable");
  const asked = await next([..."@Which one?", "Enter"], "question");
  await sees(page, "All done");

  for (const [id, codings] of Object.entries(expected)) expect(await codingsOf(id)).toEqual(codings);
  expect((await admin.bill(noted)).codings[0].note).toBe("Two subjects");
  expect(await admin.bill(asked)).toMatchObject({ status: "disputed", codings: [{ note: "Which one?" }] });
  await sees(page, "9 this sitting · 9 in 7 days · 0 waiting");
});

test("stray keys, a held key and a double press save nothing unseen", async () => {
  const { page, admin } = await coding(hardBills(4));
  const first = await billOnScreen(page);
  for (const stray of ["'", "zzz", "77777"]) {
    await enter(page, stray);
    await sees(page, "No topic matches");
    await page.keyboard.press("Escape");
  }
  expect(await billOnScreen(page)).toBe(first);

  // With the page's clock stopped, the second press comes at once however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Enter");
  await page.locator(`[data-bill]:not([data-bill="${first}"])`).waitFor();
  await page.keyboard.down("Enter");
  await page.clock.resume();
  await billOnScreen(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await sees(page, "1 this sitting · 1 in 7 days");
  expect((await admin.get("/v1/bills?status=coded")).bills.map(({ bill_id }) => bill_id)).toEqual([first]);
});

test("undo brings bills back in order, even from an empty queue", async () => {
  const { page, admin, codingsOf } = await coding(hardBills(2));
  const [first, second] = [await codeAs(page, "302"), await codeAs(page, "602")];
  await sees(page, "All done");
  await page.keyboard.press("[");
  await eventually(() => billOnScreen(page)).toBe(second);
  await page.keyboard.press("[");
  await eventually(() => billOnScreen(page)).toBe(first);
  expect([await codeAs(page, "803"), await codeAs(page, "806")]).toEqual([first, second]);
  await sees(page, "All done");
  expect(await codingsOf(first)).toEqual(["Ana 302", "Ana undo", "Ana 803"]);
  expect((await admin.bill(second)).minor).toBe("806");
});

test("twins are coded together unless one is set apart", async () => {
  const [{ title }] = hardBills(1);
  const ids = ["119-HR-1", "119-HR-2", "119-S-3"];
  const { page, admin } = await coding(ids.map((bill_id) => ({ bill_id, title })));
  await sees(page, "Also codes 2 other bills with this title");
  await page.keyboard.press("*");
  const apart = await codeAs(page, "302");
  await codeAs(page, "602");
  await sees(page, "All done");
  for (const id of ids) expect((await admin.bill(id)).minor).toBe(id === apart ? "302" : "602");
});

test("an empty queue says why: a filter, and then a skipped bill", async () => {
  const bills = hardBills(2).map(({ title }, at) => ({ bill_id: `${118 + at}-HR-1`, title }));
  const { page } = await coding(bills);
  await billOnScreen(page);
  await page.getByLabel("Congress").fill("119");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/code?congress=119");
  await eventually(() => billOnScreen(page)).toBe("119-HR-1");
  await codeAs(page);
  await sees(page, "No waiting bill matches the filter.");
  await page.getByRole("button", { name: "Clear the filters" }).press("Enter");
  expect(await billOnScreen(page)).toBe("118-HR-1");
  await page.keyboard.press("]");
  await sees(page, "Only bills that you skipped are left.");
  await page.keyboard.press("Enter");
  expect(await billOnScreen(page)).toBe("118-HR-1");
});

test("a project without subtopics saves majors", async () => {
  const { page, codingsOf } = await coding(hardBills(1), { code_subtopics: false });
  const id = await codeAs(page, "health");
  await sees(page, "All done");
  expect(await codingsOf(id)).toEqual(["Ana 3"]);
});

test("markup in a title, an id or a note shows as text", async () => {
  const title = 'To <img src=x onerror="document.title=1"> fund <b>bridges</b> & <script>alert(1)</script>';
  const bill_id = "<i>a/b?c#50%</i>";
  const { page, admin } = await coding([{ bill_id, title }], { threshold: 1 });
  expect(await page.getByRole("heading", { level: 2 }).textContent()).toBe(title);
  await enter(page, "#<u>odd</u>");
  await codeAs(page, "1002");
  await sees(page, "All done");
  expect((await admin.bill(bill_id)).minor).toBe("1002");
  await page.goto("/bills");
  await sees(page, title);
  await page.getByRole("link", { name: bill_id }).click();
  await page.reload();
  await sees(page, "<u>odd</u>");
  await sees(page, title);
  expect(await page.locator("main :is(img, script, i, u)").count()).toBe(0);
});
