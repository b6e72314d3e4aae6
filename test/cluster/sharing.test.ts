import { expect, onTestFinished, test } from "vitest";
import { encodeModel } from "../../src/formats/models/model-file.ts";
import { newPage } from "../browser/support/workbench.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { apiClient, withToken } from "../support/api-client.ts";
import { inventedBills, trained } from "../support/invented-bills.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../support/server-process.ts";
import { startService } from "../support/service.ts";

const password = "a long password";
const secretOf = (link) => link.split("#")[1];

test("a model, a revoked token and wrong passwords at one process count at the other", async () => {
  const { servers } = await startService();
  const [one, two] = servers.map(({ url }) => withToken(url, ADMIN_TOKEN));
  const { model } = await trained(inventedBills(400, { seed: 9 }));
  const { version } = await one.post("/v1/models", encodeModel(model.parameters));
  await one.post(`/v1/models/${version}/promote`);
  const liveAtTwo = async () => (await two.post("/v1/classify", { titles: [] })).model_version;
  await expect.poll(liveAtTwo, { timeout: 10_000 }).toBe(version);

  const client = withToken(servers[1].url, (await one.post("/v1/users", { name: "script", role: "client" })).token);
  await client.get("/v1/me");
  await one.patch("/v1/users/script", { active: false });
  expect(await client.refused("get", "/v1/me")).toMatch(/^401 /);

  const guesses = Array.from({ length: 14 }, (_, turn) =>
    apiClient(servers[turn % 2].url).send("post", "/auth/sign-in", { name: "Ann", password }),
  );
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
});

test("what each process prints works at the other, and their two links make one admin", async () => {
  const { servers } = await startService({ env: { HOPPER_ADMIN_TOKEN: "" }, killable: true });
  const strangers = servers.map(({ url }) => apiClient(url)).reverse();
  const secrets = servers.map(({ signInLink }) => secretOf(signInLink));
  for (const [at, secret] of secrets.entries()) await strangers[at].post("/auth/check-link", { secret });
  const uses = secrets.map((secret, at) =>
    strangers[at].send("post", "/auth/use-link", { secret, name: `A${at}`, password }),
  );
  expect((await Promise.all(uses)).map(({ status }) => status).sort()).toEqual([200, 401]);

  const trial = withToken(servers[1].url, /Bearer (\w+)/.exec(servers[0].command)[1]);
  await trial.post("/v1/classify", { titles: [] });
  expect(await trial.refused("get", "/v1/bills")).toMatch(/^403 /);
  await servers[0].stop("SIGTERM");
  expect(await trial.refused("post", "/v1/classify", { titles: [] })).toMatch(/^401 /);
});

test("the queue board shows jobs to admins alone, and changes nothing", async () => {
  const { url, admin, stranger, user } = await startService();
  const { id } = await admin.run("rescore");
  const completed = async () =>
    JSON.stringify(await admin.get("/admin/queues/api/queues?activeQueue=jobs&status=completed"));
  await expect.poll(completed, { timeout: 10_000 }).toContain(id);
  const others = [stranger, await user("Ann"), await user("script", "client")];
  for (const path of ["/admin/queues", "/admin/queues/api/queues", "/admin/queues/static/favicon.ico"]) {
    const replies = await Promise.all(others.map((other) => other.send("get", path)));
    expect(replies.map(({ status }) => status)).toEqual([401, 403, 403]);
  }
  expect(await admin.refused("put", "/admin/queues/api/queues/jobs/pause")).toMatch(/^405 /);

  await user("Bea", "admin");
  const secret = secretOf((await admin.post("/v1/users/Bea/link")).sign_in_link);
  // Its page names a font on another host.
  const page = await newPage(url, {
    blocked: /fonts\.googleapis\.com.* violates the following Content Security Policy/,
  });
  await page.request.post("/auth/use-link", { data: { secret, password } });
  const headers = { origin: "http://127.0.0.1:1", "sec-fetch-site": "same-site" };
  expect((await page.request.put("/admin/queues/api/queues/pause", { headers })).status()).toBe(403);
  await page.goto("/admin/queues/queue/jobs?status=completed");
  await page.getByText("rescore").first().waitFor();
});

test("with MongoDB alone the servers run the jobs, and one takes over from another that is killed", async () => {
  const env = environmentFor(scratchFolder(), { REDIS_URL: "" });
  const servers = [await spawnServer(env)];
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
  expect((await withToken(servers[0].url, ADMIN_TOKEN).run("rescore")).state).toBe("completed");
  servers.push(await spawnServer(env));
  await servers[0].stop("SIGKILL");
  const admin = withToken(servers[1].url, ADMIN_TOKEN);
  expect((await admin.run("rescore")).state).toBe("completed");
  expect(await admin.refused("get", "/admin/queues")).toMatch(/^404 /);
});
