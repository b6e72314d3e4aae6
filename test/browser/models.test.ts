import { expect, test } from "vitest";
import { asCsv } from "../support/hopper.ts";
import { inventedBills, SUBJECTS } from "../support/invented-bills.ts";
import { cluster } from "../support/server-process.ts";
import { easyBills, hardBills } from "../support/service.ts";
import { confirm, open, press, rowsOf, sees } from "./support/steps.ts";
import { eventually, startWorkbench } from "./support/workbench.ts";

const NEW_SUBJECTS = { ...SUBJECTS, 1609: "veterans pensions cemeteries medals memorials survivors" };

test("retraining promotes a better model, which can be rolled back and promoted again", async () => {
  const { admin, pageOf } = await startWorkbench();
  const live = async () => (await admin.get("/v1/models")).models.find(({ fate }) => fate === "live").version;
  const first = await live();
  await admin.import(asCsv(inventedBills(1600, { seed: 11, subjects: NEW_SUBJECTS, congresses: [118] })));
  const page = await pageOf("Maria", "/models", { role: "admin" });
  await press(page, "Retrain now");
  await page.getByRole("status").getByText("Promoted.").waitFor();
  const second = await live();
  expect(second).not.toBe(first);
  const { scores } = (await admin.get("/v1/models")).models[0];
  await sees(page.getByRole("region", { name: second }), `${(100 * scores.candidate_accuracy).toFixed(1)}%`);
  await sees(page, `Majors right on ${scores.titles} held-out titles`);

  await confirm(page, "Roll back");
  await sees(page, "Rolled back.");
  expect(await live()).toBe(first);
  await confirm(page, "Promote");
  await eventually(live).toBe(second);
  await open(page, "Jobs");
  expect((await rowsOf(page, "Jobs")).find(([job]) => job.startsWith("Retrain"))[1]).toBe("Promoted");
});

test("a threshold is shown before it is applied, and accepted codes change only after a preview", async () => {
  const { admin, pageOf } = await startWorkbench({ bills: [...easyBills(20), ...hardBills(20)] });
  const waiting = async () => (await admin.get("/v1/summary")).by_status.review;
  const [lowest] = (await admin.get("/v1/quality/thresholds")).points;
  expect(lowest.to_review).toBeLessThan(20);
  const page = await pageOf("Maria", "/quality/threshold", { role: "admin" });
  await sees(page, "rest only on the model's own confidences");
  await page.getByRole("slider").press("Home");
  expect(await page.locator(".stat .value").allInnerTexts()).toEqual([
    `${(100 * lowest.accuracy).toFixed(1)}%`,
    String(lowest.to_review),
    lowest.coder_hours.toFixed(1),
  ]);
  expect(await waiting()).toBe(20);
  await confirm(page, "Apply 0.50");
  await sees(page, "The threshold is 0.50, set by Maria.");
  await eventually(waiting).toBe(lowest.to_review);

  await confirm(page, "Use the model's own");
  await sees(page, "set by the model");
  await open(page, "Models");
  await press(page, "Preview the changes");
  expect((await rowsOf(page, "The first changes"))[0][3]).toBe("In review");
  expect(await waiting()).toBe(lowest.to_review);
  await confirm(page, "Recode");
  await sees(page, "Recoded.");
  expect(await waiting()).toBe(20);
});

test("a threshold between two steps of the slider is shown in full, and the slider starts under it", async () => {
  const { admin, pageOf } = await startWorkbench({ bills: easyBills(20) });
  await admin.patch("/v1/settings", { threshold: 0.7364 });
  const page = await pageOf("Maria", "/quality/threshold", { role: "admin" });
  await sees(page, "The threshold is 0.7364,");
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("0.73");
});

test("the Jobs page links to the queue board when there is a Redis", async () => {
  const { pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/jobs", { role: "admin" });
  await page.waitForLoadState("networkidle");
  const links = page.getByRole("link", { name: "Queues in Redis" });
  const addresses = () => links.evaluateAll((found) => found.map((link) => link.getAttribute("href")));
  await eventually(addresses).toEqual(cluster.redis ? ["/admin/queues"] : []);
});

test("the sampling settings and the schedule are saved as typed", async () => {
  const { admin, pageOf } = await startWorkbench();
  const page = await pageOf("Maria", "/quality/settings", { role: "admin", failing: /\/v1\/settings/ });
  await page.getByLabel("Accepted bills to audit").fill("7");
  await press(page, "Save the settings");
  await sees(page, "The settings are saved.");
  await open(page, "Jobs");
  await page.getByLabel("When").fill("whenever");
  await press(page, "Save the schedule");
  expect(await page.getByRole("alert").innerText()).toContain("retrain_schedule");
  await page.getByLabel("When").fill("30 2 * * 6");
  await press(page, "Save the schedule");
  await sees(page, "The schedule is saved.");
  expect(await admin.get("/v1/settings")).toMatchObject({
    audit_share: 0.07,
    double_coding_share: 0,
    target_accuracy: null,
    retrain_schedule: { cron: "30 2 * * 6" },
  });
});
