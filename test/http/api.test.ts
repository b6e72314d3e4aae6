import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectPath } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";
import { easyBills, smallModel, startService } from "../support/service.ts";

const titles = inventedBills(20, { seed: 2 }).map(({ title }) => title);
const JSON_TYPE = { "content-type": "application/json" };

test("classifies as the library does, and stores nothing", async () => {
  const { admin } = await startService();
  const bills = [...titles, "", { title: titles[0], committees: "HSED|HSIF" }];
  const sent = [...titles, "", { title: titles[0], bill_id: 7, committees: ["HSED", "HSIF"] }];
  const { results } = await admin.post("/v1/classify", { titles: sent, explain: true, accept_when_agree: 4 });
  expect(results).toEqual(smallModel.classify(bills, { explain: true, acceptWhenAgree: 4 }));
  expect((await admin.post("/v1/classify", { titles })).results).toEqual(smallModel.classify(titles));
  expect((await admin.get("/v1/summary")).bills).toBe(0);
});

test("serves the committed openapi.yaml, which `npm run openapi` rewrites, and docs that need no other host", async () => {
  const { stranger } = await startService();
  expect(await stranger.get("/openapi.yaml")).toBe(readFileSync(projectPath("openapi.yaml"), "utf8"));
  const assets = [...(await stranger.get("/docs")).matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect(assets).toHaveLength(3);
  for (const path of assets) expect([path[0], (await stranger.send("get", path)).status]).toEqual(["/", 200]);
});

test("a bad body is a 400 that names the field", async () => {
  const { admin } = await startService();
  for (const [body, detail] of [
    [{}, /^400 titles:/],
    [{ titles: "To fund it" }, /^400 titles:/],
    [{ titles: ["To fund it", 7] }, /^400 titles\[1\]:/],
    [{ titles: [{ title: null }] }, /^400 titles\[0\]\.title:/],
    [{ titles: ["x".repeat(20_001)] }, /^400 titles\[0\]:.*20000/],
    [{ titles: Array(50_001).fill("") }, /^400 titles:.*50,000/],
    [{ titles, target_accuracy: 90 }, /^400 target_accuracy:/],
    [{ titles, target_acuracy: 0.95 }, /^400 target_acuracy: there is no such field/],
    [{ titles, target_accuracy: 0.9, accept_when_agree: 3 }, /^400 .*one rule or the other/],
  ]) {
    expect(await admin.refused("post", "/v1/classify", body)).toMatch(detail);
  }
});

test("other faults are problem documents too", async () => {
  const { admin } = await startService();
  const posting = (body, headers = JSON_TYPE) => admin.refused("post", "/v1/classify", body, headers);
  expect(await posting("{")).toMatch(/^400 .*could not be read/);
  expect(await posting("titles=a", { "content-type": "application/x-www-form-urlencoded" })).toMatch(
    /^415 .*Content-Type/,
  );
  expect(await posting(" ".repeat(32_000_001))).toMatch(/^413 .*32,000,000/);
  expect(await posting("[".repeat(30_000_000))).toMatch(/^413 .*500,000 lists/);
  expect(await posting(Buffer.from('{"titles":["Jos\xe9"]}', "latin1"))).toMatch(/^400 .*not UTF-8/);
  expect(await admin.refused("post", "/v1/users", { name: "x".repeat(200_000) })).toMatch(/^413 /);
  expect(await admin.refused("get", "/v1/classify")).toMatch(/^405 .*POST/);
  expect(await admin.refused("get", "/v1/bills/%E0%A4%A")).toMatch(/^400 /);
  expect(await admin.refused("get", "/v1/bills?staus=review")).toMatch(/^400 staus: there is no such field/);
  expect(await admin.refused("get", "/nowhere")).toMatch(/^404 .*no such route/);
});

test("metrics count requests by route, and bills by status", async () => {
  const { admin } = await startService();
  await admin.post("/v1/bills", { bills: easyBills(3) });
  await admin.bill("easy-7-0");
  const metrics = await admin.get("/metrics");
  expect(metrics).toContain('hopper_bills{status="accepted"} 3\n');
  expect(metrics).toContain('_count{method="GET",route="/v1/bills/{bill_id}",status="200"} 1\n');
  expect(metrics).toContain("process_resident_memory_bytes");
});
