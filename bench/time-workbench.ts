import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "../test/browser/support/chromium.ts";
import { billOnScreen, choosePassword } from "../test/browser/support/steps.ts";

const BILLS = 100;
/** With the moment in which a new bill takes no key, about two bills a second: faster than anyone reads. */
const READING_MS = 150;
const TYPING_MS = 80;
const SUGGESTION_KEYS = ["Enter", "Enter", ","];

/**
 * Runs in the page. Each time runs from the last key's own timestamp to the task after the frame that has the next
 * bill.
 */
const STOPWATCH = `{
  const shown = () => document.querySelector("[data-bill]")?.dataset.bill;
  let [last, pressed] = [shown(), 0];
  window.times = [];
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (!shown() || shown() === last) return;
    last = shown();
    const from = pressed;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
  }).observe(document.body, { childList: true, subtree: true });
}`;

async function invite(url: string, token: string): Promise<string> {
  const response = await fetch(`${url}/v1/users`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ name: `timed-${randomBytes(4).toString("hex")}`, role: "coder" }),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(`No coder could be invited: ${reply.detail}`);
  return `${url}/sign-in${new URL(reply.sign_in_link).hash}`;
}

/**
 * Codes bills by keyboard as a new coder, and gives the milliseconds from each key press to the next title on screen.
 * The codes are arbitrary, so use a server whose data will be thrown away.
 */
export async function timeWorkbench(url: string, token: string): Promise<number[]> {
  const link = await invite(url, token);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(link);
    await choosePassword(page);
    await billOnScreen(page);
    await page.evaluate(STOPWATCH);
    const nextOrEnd = page.locator('[data-armed="true"], .idle-desk .empty');
    for (let turn = 0; turn < BILLS && (await nextOrEnd.getAttribute("data-bill")); turn++) {
      await setTimeout(READING_MS);
      // Some are overridden by typing, and a blind audit has no suggestion to take.
      const key = SUGGESTION_KEYS[turn % (SUGGESTION_KEYS.length + 1)];
      const saves = page
        .locator('[role="option"]:not(:has(svg))')
        .filter({ has: page.locator(`kbd:text-is("${key}")`) });
      if (key && (await saves.count()) > 0) await page.keyboard.press(key);
      else await typeACode(page);
    }
    await nextOrEnd.waitFor();
    return await page.evaluate("times");
  } finally {
    await browser.close();
  }
}

/** Works under any codebook that has a code with a 1 in front, whether or not subtopics are asked for. */
async function typeACode(page): Promise<void> {
  const bill = page.locator(`[data-bill="${await billOnScreen(page)}"]`);
  await page.keyboard.type("1", { delay: TYPING_MS });
  await page.keyboard.press("Enter");
  if (!(await bill.isVisible())) return;
  await page.keyboard.press("ArrowDown", { delay: TYPING_MS });
  await page.keyboard.press("Enter");
}
