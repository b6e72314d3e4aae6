import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { enqueue } from "../../src/jobs/job-records.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { ADMIN_TOKEN } from "../support/server-process.ts";
import { startService } from "../support/service.ts";
import { queueOn, storeIn } from "../support/stores.ts";

test.each([
  ["POST", "/v1/imports", 1_000_000_000],
  ["POST", "/v1/models", 250_000_000],
  ["PUT", "/v1/codebook?name=ours", 10_000_000],
])("%s %s refuses a byte more than %i before it is sent", async (method, path, most) => {
  const { url } = await startService();
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "content-length": most + 1 };
  const sending = request(url + path, { method, headers });
  sending.flushHeaders();
  const [response] = await once(sending, "response");
  expect(await json(response)).toMatchObject({
    status: 413,
    detail: expect.stringContaining(most.toLocaleString("en")),
  });
  sending.destroy();
});

test("bodies, fields and lists just past their limits", async () => {
  const { admin } = await startService();
  const padded = (path, bytes) =>
    admin.refused("post", path, "{}".padEnd(bytes), { "content-type": "application/json" });
  for (const [path, most] of [
    ["/v1/users", 100_000],
    ["/v1/batches", 500_000],
  ]) {
    expect(await padded(path, most)).toMatch(/^400 /);
    expect(await padded(path, most + 1)).toMatch(/^413 /);
  }
  const [bill, long] = [{ bill_id: "a", title: "To fund it" }, "x".repeat(5001)];
  await admin.post("/v1/bills", { bills: [bill] });
  for (const [path, body, detail] of [
    ["/v1/bills", { bills: [{ ...bill, committees: long }] }, /committees: .*5,?000/],
    ["/v1/bills", { bills: [{ ...bill, policy_area: long }] }, /policy_area: .*5,?000/],
    ["/v1/bills", { bills: Array(50_001).fill(bill) }, /bills: .*50,000/],
    ["/v1/bills/a/codings", { major: "12", note: long }, /note: .*5,?000/],
    ["/v1/batches", { major: "12", bill_ids: Array(501).fill("a") }, /bill_ids: .*500/],
  ]) {
    expect(await admin.refused("post", path, body)).toMatch(detail);
  }
});

test("an import of 2,000,001 rows stores nothing", async () => {
  const { admin } = await startService();
  const job = await admin.import(`title\n${"a\n".repeat(2_000_001)}`);
  expect(job).toMatchObject({ state: "failed", error: expect.stringContaining("2,000,000 rows at most") });
  expect(await admin.exported()).toEqual([]);
});

test("100 tokens a user", async () => {
  const { admin, user } = await startService();
  await user("ana");
  for (let held = 1; held < 100; held++) await admin.post("/v1/users/ana/tokens");
  expect(await admin.refused("post", "/v1/users/ana/tokens")).toMatch(/^409 .*100 tokens/);
});

test("500 rules in force", async () => {
  const { admin } = await startService();
  const rule = (number) => ({ pattern: { begins_with: `Impeaching judge ${number}` }, major: "12" });
  for (let number = 0; number < 500; number++) await admin.post("/v1/rules", rule(number));
  expect(await admin.refused("post", "/v1/rules", rule(500))).toMatch(/^409 .*500 rules/);
});

test("1,000 waiting jobs", async () => {
  const store = await storeIn(scratchFolder());
  const queue = await queueOn(store);
  const add = () => enqueue({ store, queue }, { type: "rescore", created_by: "test" });
  for (let waiting = 0; waiting < 1000; waiting++) await add();
  await expect(add()).rejects.toThrow(/1000 jobs are waiting/);
});
