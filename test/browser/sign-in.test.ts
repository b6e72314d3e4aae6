import { expect, test } from "vitest";
import { withToken } from "../support/api-client.ts";
import { choosePassword, confirm, open, PASSWORD, press, sees, signIn } from "./support/steps.ts";
import { eventually, newPage, startWorkbench } from "./support/workbench.ts";

const linksOf = (page) => page.getByRole("navigation", { name: "Pages" }).getByRole("link").allInnerTexts();

test("the first admin signs in by link, and later by password", async () => {
  const { url, signInLink } = await startWorkbench({ env: { HOPPER_ADMIN_TOKEN: "" } });
  const page = await newPage(url, { failing: /auth\/(sign-in|check-link)|v1\/me/ });
  await page.goto(signInLink);
  await page.getByLabel("Name").fill("Maria");
  expect(page.url()).toBe(`${url}/sign-in`);
  await choosePassword(page);
  await sees(page, "No bills yet");
  expect(page.url()).toBe(`${url}/overview`);

  await press(page, "Sign out");
  await sees(page, "No password yet");
  await page.goto(signInLink);
  await sees(page, "This link has been used");
  await page.goto("/people");
  await signIn(page, "Maria", "not her password");
  await sees(page, "The name or the password is wrong.");
  await signIn(page, "Maria");
  await sees(page, "Invite someone");
});

test("an invited coder gets only a coder's pages, until they are deactivated", async () => {
  const { url, pageOf } = await startWorkbench();
  const maria = await pageOf("Maria", "/people", { role: "admin" });
  await maria.getByLabel("Name").fill("Ana");
  await press(maria, "Invite");
  const ana = await newPage(url, { failing: /\/v1\// });
  await ana.goto(await maria.getByLabel("Sign-in link for Ana").inputValue());
  await sees(ana, "Welcome, Ana");
  await choosePassword(ana);
  await sees(ana, "Nothing to code yet");
  expect(await linksOf(ana)).toEqual(["Code", "Practice", "Bills", "Rulings", "Codebook", "Ana"]);
  await ana.goto("/people");
  await sees(ana, "the page needs another role");

  await press(maria.getByRole("row", { name: /Ana/ }), "Deactivate");
  await press(maria.getByRole("dialog"), "Deactivate");
  await sees(maria, "Deactivated");
  await open(ana, "Bills");
  await sees(ana, "No password yet");
});

test("a client gets the pages for reading, and its account", async () => {
  const page = await (await startWorkbench()).pageOf("Reader", "/", { role: "client" });
  await sees(page, "No bills yet");
  expect(await linksOf(page)).toEqual(["Bills", "Congresses", "Topic shares", "Releases", "Export", "Reader"]);
});

test("a coder revokes a token and makes one that works", async () => {
  const { url, pageOf } = await startWorkbench();
  const page = await pageOf("Ana", "/account");
  await confirm(page, "Revoke");
  await sees(page, "No tokens.");
  await press(page, "Make a token");
  const token = await page.getByLabel("New token").inputValue();
  expect(await withToken(url, token).get("/v1/me")).toEqual({ name: "Ana", role: "coder" });
});

test("a changed password is the one that signs in", async () => {
  const page = await (await startWorkbench()).pageOf("Ana", "/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await choosePassword(page, "another long password");
  await sees(page, "Your password is changed.");
  await press(page, "Sign out");
  await sees(page, "No password yet");
  await signIn(page, "Ana", "another long password");
  await sees(page, "Nothing to code yet");
});

test("the theme follows the system until one is chosen, and the choice is kept", async () => {
  const page = await (await startWorkbench()).pageOf("Ana", "/bills", { colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await eventually(background).toBe("rgb(20, 23, 27)");
  await press(page, "Light theme");
  await page.reload();
  await eventually(background).toBe("rgb(245, 245, 242)");
});
