import { afterAll, expect, onTestFinished } from "vitest";
import { startService } from "../../support/service.ts";
import { launchChromium } from "./chromium.ts";
import { PASSWORD } from "./steps.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

/** Waits end only when something is wrong, so a busy machine is given plenty of time. */
const PATIENCE_MS = 60_000;
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/**
 * A browser of its own. The test fails on any script error, console error or request to another host.
 * `failing` matches the addresses whose requests the test makes fail, which Chromium also logs as errors.
 * `blocked` matches what it logs when the content security policy keeps out something that the test expects it to.
 */
export async function newPage(url, { failing = /^$/, blocked = /^$/, ...options } = {}) {
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => faults.push(failure.error().stack));
  context.on("console", (message) => {
    const isExpected = message.text().startsWith("Failed to load resource") && failing.test(message.location().url);
    if (message.type() === "error" && !isExpected && !blocked.test(message.text()))
      faults.push(`${message.text()} at ${message.location().url}`);
  });
  await context.route(
    ({ origin }) => origin !== url,
    (route) => {
      faults.push(`A request to ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    const found = [...faults];
    await context.close();
    expect(found).toEqual([]);
  });
  return context.newPage();
}

/** A server with some bills, and a way to open a page as a new user of it. */
export async function startWorkbench({ bills = [], ...options } = {}) {
  const service = await startService(options);
  const { admin, url } = service;
  if (bills.length > 0) await admin.post("/v1/bills", { bills });
  return {
    ...service,
    async pageOf(name, path, { role = "coder", ...pageOptions } = {}) {
      await admin.post("/v1/users", { name, role });
      const { sign_in_link } = await admin.post(`/v1/users/${name}/link`);
      const page = await newPage(url, pageOptions);
      await page.request.post("/auth/use-link", { data: { secret: sign_in_link.split("#")[1], password: PASSWORD } });
      await page.goto(path);
      return page;
    },
    /** A bill's codings, each as who gave what. */
    async codingsOf(id) {
      const { codings } = await admin.bill(id);
      return codings.map(({ coder, action, major, minor }) => `${coder} ${minor ?? major ?? action}`);
    },
  };
}
