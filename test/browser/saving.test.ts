import { expect, test } from "vitest";
import { hardBills, skipMinutes } from "../support/service.ts";
import { billOnScreen, codeAs, enter, open, press, sees, signIn } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

const CODINGS = "**/codings";

async function coding(count, failing = /\/codings$/) {
  const workbench = await startWorkbench({ bills: hardBills(count) });
  return { ...workbench, page: await workbench.pageOf("Ana", "/code", { failing }) };
}

test("a save whose answer is lost is shown, sent once more and stored once", async () => {
  const { page, codingsOf } = await coding(2);
  const sent = [];
  let allowRetry = () => {};
  const seen = new Promise<void>((resolve) => {
    allowRetry = resolve;
  });
  await page.route(CODINGS, async (route) => {
    if (sent.push(route.request().postDataJSON()) > 1) return seen.then(() => route.continue());
    await route.fetch();
    return route.abort();
  });
  const id = await codeAs(page, "302");
  await sees(page, "1 decision not saved yet.");
  expect(await billOnScreen(page)).not.toBe(id);
  allowRetry();
  await sees(page, "Saved: 302");
  await page.getByText("not saved yet").waitFor({ state: "detached" });
  expect(sent).toEqual([sent[0], sent[0]]);
  expect(await codingsOf(id)).toEqual(["Ana 302"]);
});

test("unsent saves outlast a reload and a new sign-in, and keep their leases", async () => {
  const { page, codingsOf } = await coding(4, /\/v1\//);
  await page.route(CODINGS, (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  const ids = [await codeAs(page, "302"), await codeAs(page, "602")];
  await page.reload();
  await sees(page, "2 decisions not saved yet.");
  expect(ids).not.toContain(await billOnScreen(page));

  await page.context().clearCookies();
  await page.unroute(CODINGS);
  await sees(page, "No password yet");
  expect(await codingsOf(ids[0])).toEqual([]);
  await signIn(page, "Ana");
  await eventually(() => Promise.all(ids.map(codingsOf))).toEqual([["Ana 302"], ["Ana 602"]]);
});

test("a save that comes too late is reported with its title and code until it is dismissed", async () => {
  const { page, user, codingsOf } = await coding(1);
  const id = await billOnScreen(page);
  skipMinutes(20);
  const { bill } = await (await user("Ben")).next();
  await codeAs(page, "302");
  await sees(page, "Not saved: 302");
  await page.goto("/rulings");
  expect(await page.getByRole("alert").innerText()).toMatch(
    new RegExp(`302 Health insurance for ${id}[^]*${bill.title}`),
  );
  await press(page, "Dismiss");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await codingsOf(id)).toEqual([]);
});

test("a coder who comes back from lunch gets only the bills that are still free", async () => {
  const { page, user, codingsOf } = await coding(2);
  await page.clock.install();
  const first = await billOnScreen(page);
  await page.waitForLoadState("networkidle");
  skipMinutes(60);
  await page.clock.fastForward("01:00:00");
  await sees(page, "Paused while you were away");
  expect((await (await user("Ben")).next()).bill.bill_id).toBe(first);
  await page.keyboard.press("Enter");
  await sees(page, `${first} is no longer yours to code.`);
  const second = await codeAs(page, "602");
  await eventually(() => codingsOf(second)).toEqual(["Ana 602"]);
  expect(await codingsOf(first)).toEqual([]);
});

test.each([
  ["for another page", (page) => open(page, "Rulings")],
  ["the site", (page) => page.goto("about:blank")],
])("leaving %s hands the bills back", async (_, leave) => {
  const { page, user } = await coding(1);
  const ben = await user("Ben");
  const id = await billOnScreen(page);
  expect((await ben.next()).reason).toBe("leased");
  await leave(page);
  await eventually(async () => (await ben.next()).bill?.bill_id).toBe(id);
});

test("a second tab takes over, and closing the first leaves it its leases", async () => {
  const { page, codingsOf } = await coding(1);
  await billOnScreen(page);
  const other = await page.context().newPage();
  await other.goto("/code");
  await sees(page, "You are coding in another tab");
  await page.goto("/bills");
  const id = await codeAs(other, "302");
  await eventually(() => codingsOf(id)).toEqual(["Ana 302"]);
});

test("what is typed during a slow undo goes to the bill that comes back", async () => {
  const { page, codingsOf } = await coding(3);
  const id = await codeAs(page, "301");
  await billOnScreen(page);
  const held = page.waitForRequest("**/undo");
  let letThrough = () => {};
  const typed = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/undo", (route) => typed.then(() => route.continue()));
  await page.keyboard.press("[");
  await held;
  await page.keyboard.type("1");
  letThrough();
  expect(await codeAs(page, "302")).toBe(id);
  await eventually(async () => (await codingsOf(id)).at(-1)).toBe("Ana 1302");
});

test("after an undo that fails, the correction goes to no other bill", async () => {
  const { page, admin } = await coding(3, /\/undo$/);
  const id = await codeAs(page, "301");
  await billOnScreen(page);
  await page.route("**/undo", (route) => route.abort());
  await page.keyboard.press("[");
  await sees(page, `${id} still has 301`);
  await enter(page, "1201");
  await sees(page, `${id} still has 301`);
  await page.keyboard.press("Escape");
  expect(await billOnScreen(page)).not.toBe(id);
  expect((await admin.get("/v1/summary")).by_status.coded).toBe(1);
});

test("a question that is given up is neither sent nor kept as a note", async () => {
  const { page, admin } = await coding(1);
  await billOnScreen(page);
  await page.keyboard.press("@");
  await enter(page);
  await page.keyboard.type("Is this tax?");
  await page.keyboard.press("Escape");
  const id = await codeAs(page, "301");
  await eventually(async () => (await admin.bill(id)).codings).toMatchObject([{ minor: "301", note: null }]);
});
