import { expect, test } from "vitest";
import { easyBills, hardBills, predictedFor } from "../support/service.ts";
import { billOnScreen, codeAs, confirm, enter, open, press, rowsOf, sees } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

async function rule(page, code, reason) {
  await press(page, "Give a ruling");
  await page.getByRole("combobox").pressSequentially(code);
  await page.keyboard.press("Enter");
  await enter(page, reason);
  await sees(page, "Nothing to rule on");
}

test("two coders at once share the queue, and no bill goes to both", async () => {
  const bills = hardBills(16);
  const { pageOf, admin } = await startWorkbench({ bills });
  const pages = [await pageOf("Ana", "/code"), await pageOf("Ben", "/code")];
  async function codeAll(page) {
    const ids = [];
    for (;;) {
      await page.locator('[data-armed="true"], .idle-desk .empty').waitFor();
      if (await page.locator(".idle-desk").isVisible()) return ids;
      ids.push(await codeAs(page));
    }
  }
  const [ana, ben] = await Promise.all(pages.map(codeAll));
  expect([...ana, ...ben].sort()).toEqual(bills.map(({ bill_id }) => bill_id).sort());
  for (const { bill_id, codings } of (await admin.get("/v1/bills")).bills) {
    expect(codings.map(({ coder }) => coder)).toEqual([ana.includes(bill_id) ? "Ana" : "Ben"]);
  }
});

test("a double coding is blind, and a disagreement becomes a ruling, a precedent and a rule", async () => {
  const [bill] = hardBills(1);
  const { pageOf, admin } = await startWorkbench({ bills: [bill], settings: { double_coding_share: 1 } });
  const ana = await pageOf("Ana", "/code");
  await codeAs(ana, "1609");
  await sees(ana, "you were the first");
  const ben = await pageOf("Ben", `/bills/${bill.bill_id}`);
  await sees(ben, "hidden from you");
  expect(await ben.locator("main").innerText()).not.toMatch(/1609|Ana/);
  await open(ben, "Code");
  await codeAs(ben, "333");
  await sees(ben, "All done");

  const maria = await pageOf("Maria", "/disputes", { role: "admin" });
  await sees(maria, "Coders disagree");
  const codings = await rowsOf(maria, `Codings of ${bill.bill_id}`);
  expect(codings.map(([, decision]) => decision)).toEqual(["1609 Veterans affairs", "333 Mental health"]);
  await rule(maria, "333", "The clinic matters more than its patients");
  expect(await admin.bill(bill.bill_id)).toMatchObject({ status: "coded", minor: "333", source: "adjudicated" });

  await ana.goto("/rulings?q=clinics");
  await sees(ana, "The clinic matters more than its patients");
  await open(maria, "Turn into a rule");
  await confirm(maria, "Make a rule");
  await sees(maria, "Applied.");
  const begins_with = bill.title.toLowerCase().split(" ").slice(0, 4).join(" ");
  expect((await admin.get("/v1/rules")).rules).toMatchObject([{ minor: "333", pattern: { begins_with } }]);
  await maria.goto("/quality/agreement");
  expect((await rowsOf(maria, "Agreement by pair"))[0].slice(0, 2)).toEqual([
    "Ana and Ben",
    "0.0% of 1\n0.0% to 79.3%",
  ]);
});

test("an audit shows nothing of the model, and a mismatch counts as wrong until it is ruled on", async () => {
  const bills = easyBills(3);
  const { pageOf, admin } = await startWorkbench({ bills, settings: { audit_share: 1 } });
  const machineCode = (id) => predictedFor(bills.find(({ bill_id }) => bill_id === id).title).predicted_minor;
  const ana = await pageOf("Ana", "/code");
  const mismatched = await billOnScreen(ana);
  await sees(ana, "No suggestions for this one.");
  expect(await ana.locator('mark, .votes, .confidence, [aria-selected="true"]').count()).toBe(0);
  await ana.keyboard.press("Enter");
  expect(await codeAs(ana, "1609")).toBe(mismatched);
  for (let left = 2; left > 0; left--) await codeAs(ana, machineCode(await billOnScreen(ana)));
  await sees(ana, "All done");
  expect((await admin.bill(mismatched)).codings).toMatchObject([{ purpose: "audit", suggestion: null }]);

  const maria = await pageOf("Maria", "/overview", { role: "admin" });
  await sees(maria, "95% interval 20.8% to 100.0%, from 3 audited titles. 1 counted as wrong until you rule");
  await open(maria, "Disputes");
  await sees(maria, "Audit mismatch");
  await rule(maria, machineCode(mismatched), "The model was right");
  await open(maria, "Quality");
  expect(await rowsOf(maria, "By kind of measure")).toEqual([["Other", "3", "0", "–", "43.8% to 100.0%"]]);
});

test("an audit that is wholly under the target raises the alarm", async () => {
  const { pageOf, admin, user } = await startWorkbench({ bills: easyBills(4), settings: { audit_share: 1 } });
  const ana = await user("Ana");
  for (let { bill } = await ana.next(); bill; { bill } = await ana.next()) {
    for (const coder of [ana, admin]) await coder.code(bill.bill_id, { major: "16" });
  }
  const maria = await pageOf("Maria", "/overview", { role: "admin" });
  expect(await maria.getByRole("alert").innerText()).toContain("Accepted codes are under the target of 90%.");
});

test("practice gives feedback and a score, and changes no bill", async () => {
  const bills = hardBills(2);
  const { pageOf, admin, codingsOf } = await startWorkbench({ bills });
  for (const { bill_id } of bills) await admin.code(bill_id, { major: "3", minor: "302" });
  const page = await pageOf("Ana", "/practice");
  await press(page, "Start");
  for (const [at, answer, mark] of [
    [1, "302", /^Right$/],
    [2, "331", "Right major, another subtopic"],
  ]) {
    await sees(page, `Title ${at} of 2`);
    await enter(page, answer);
    await sees(page, mark);
    await page.keyboard.press("Enter");
  }
  await sees(page, "Under the bar");
  await open(page, "All sets");
  await eventually(async () => (await rowsOf(page, "Practice sets"))[0].slice(1)).toEqual([
    "2",
    "2 of 2 (100%)",
    "1 of 2 (50%)",
    "Under the bar",
  ]);
  expect(await codingsOf(bills[0].bill_id)).toEqual(["admin token 302"]);
});
