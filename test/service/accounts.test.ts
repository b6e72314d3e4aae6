import { expect, test } from "vitest";
import { apiClient, withToken } from "../support/api-client.ts";
import { hardBills, skipMinutes, startService } from "../support/service.ts";
import { storedBytes } from "../support/stores.ts";

const password = "correct horse battery";
const secretOf = (link) => link.split("#")[1];
const holding = (url, { headers }) => apiClient(url, { cookie: headers.get("set-cookie").split(";")[0] });

async function withAnn(options = {}) {
  const service = await startService(options);
  const { token, sign_in_link } = await service.admin.post("/v1/users", { name: "Ann Lee", role: "coder" });
  const reply = await service.stranger.send("post", "/auth/use-link", { secret: secretOf(sign_in_link), password });
  const signIn = (attempt = {}, headers = {}) =>
    service.stranger.send("post", "/auth/sign-in", { name: "ann  lee", password, ...attempt }, headers);
  return { ...service, token, sign_in_link, reply, signIn, ann: holding(service.url, reply) };
}

test("the first start's link makes one admin, once, and later starts print none", async () => {
  const env = { HOPPER_ADMIN_TOKEN: "" };
  const unused = await startService({ env });
  await unused.close();
  const { url, stranger, signInLink, folder, close } = await startService({ env, folder: unused.folder });
  expect(await stranger.refused("post", "/auth/check-link", { secret: secretOf(unused.signInLink) })).toMatch(/^401 /);
  const secret = secretOf(signInLink);
  expect(await stranger.post("/auth/check-link", { secret })).toEqual({ name: null });
  expect(await stranger.refused("post", "/auth/use-link", { secret, password })).toMatch(/^400 name:/);
  expect(await stranger.refused("post", "/auth/use-link", { secret, name: "A", password: "short" })).toMatch(
    /^400 password:/,
  );

  const tries = ["A", "B", "C"].map((name) => stranger.send("post", "/auth/use-link", { secret, name, password }));
  const replies = (await Promise.all(tries)).sort((a, b) => a.status - b.status);
  expect(replies.map(({ status }) => status)).toEqual([200, 401, 401]);
  expect((await holding(url, replies[0]).get("/v1/users")).users).toMatchObject([
    { role: "admin", has_password: true },
  ]);
  await close();
  expect((await startService({ env, folder })).signInLink).toBeUndefined();
});

test("an invitation works once, for a week, and gives a cookie that scripts and other sites cannot use", async () => {
  const { admin, stranger, ann, reply, sign_in_link } = await withAnn();
  expect(reply.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect(await ann.get("/v1/me")).toEqual({ name: "Ann Lee", role: "coder" });
  expect(await stranger.refused("post", "/auth/use-link", { secret: secretOf(sign_in_link), password })).toMatch(
    /^401 /,
  );
  const late = secretOf((await admin.post("/v1/users/ann lee/link")).sign_in_link);
  expect(await stranger.post("/auth/check-link", { secret: late })).toEqual({ name: "Ann Lee" });
  skipMinutes(7 * 24 * 60 + 1);
  expect(await stranger.refused("post", "/auth/use-link", { secret: late, password })).toMatch(/^401 .*expired/);
  await ann.get("/v1/me");
  skipMinutes(24 * 24 * 60);
  expect(await ann.refused("get", "/v1/me")).toMatch(/^401 /);
});

test("behind TLS the cookie is secure and links use the public address", async () => {
  const { reply, sign_in_link } = await withAnn({ env: { HOPPER_PUBLIC_URL: "https://hopper.test/" } });
  expect(reply.headers.get("set-cookie")).toContain("; Secure");
  expect(sign_in_link).toMatch(/^https:\/\/hopper\.test\/sign-in#/);
});

test("no password, token, link or session is stored as it is, and none stands in for another", async () => {
  const { url, admin, folder, token, reply } = await withAnn();
  const link = secretOf((await admin.post("/v1/users/Ann Lee/link")).sign_in_link);
  const session = /=(\w+)/.exec(reply.headers.get("set-cookie"))[1];
  const stored = await storedBytes(folder);
  expect(stored.includes("Ann Lee")).toBe(true);
  expect([password, token, link, session].filter((secret) => stored.includes(secret))).toEqual([]);
  for (const secret of [link, session]) expect(await withToken(url, secret).refused("get", "/v1/me")).toMatch(/^401 /);
  expect(await apiClient(url, { cookie: `hopper_session=${link}` }).refused("get", "/v1/me")).toMatch(/^401 /);
});

test("signing out and changing the password end sign-ins", async () => {
  const { url, ann, signIn } = await withAnn();
  const [laptop, library] = [holding(url, await signIn()), holding(url, await signIn())];
  await library.post("/auth/sign-out");
  expect(await library.refused("get", "/v1/me")).toMatch(/^401 /);
  const change = { current_password: password, password: "another long password" };
  expect(await ann.refused("put", "/v1/me/password", { ...change, current_password: "wrong" })).toMatch(
    /^400 current_password/,
  );
  await holding(url, await ann.send("put", "/v1/me/password", change)).get("/v1/me");
  expect(await laptop.refused("get", "/v1/me")).toMatch(/^401 /);
  expect([(await signIn()).status, (await signIn({ password: change.password })).status]).toEqual([401, 200]);
});

test("wrong passwords are limited even when sent at once, and tell nothing of who has an account", async () => {
  const { signIn } = await withAnn();
  const guesses = await Promise.all(Array.from({ length: 14 }, (_, guess) => signIn({ password: `guess ${guess}` })));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  const locked = await signIn({}, { "x-forwarded-for": "192.0.2.9" });
  expect([locked.status, Number(locked.headers.get("retry-after")) > 800]).toEqual([429, true]);
  expect((await signIn({ name: "nobody" })).body).toEqual(guesses.find(({ status }) => status === 401).body);
  skipMinutes(16);
  expect((await signIn()).status).toBe(200);
});

test("a revoked token stops at once, and the others go on", async () => {
  const { url, admin } = await startService();
  const first = await admin.post("/v1/users", { name: "nightly script", role: "client" });
  const second = await admin.post("/v1/users/nightly script/tokens", { label: "rotated" });
  expect(first.sign_in_link).toBeNull();
  await withToken(url, first.token).get("/v1/me");
  await admin.delete(`/v1/users/nightly script/tokens/${first.token_id}`);
  expect(await withToken(url, first.token).refused("get", "/v1/me")).toMatch(/^401 /);
  const { tokens } = await withToken(url, second.token).get("/v1/users/nightly script/tokens");
  expect(tokens).toEqual([{ id: second.id, label: "rotated", created_at: second.created_at }]);
});

test("deactivating a coder keeps their work, frees their bill, and ends their ways in for good", async () => {
  const { url, admin, ann, token, signIn, user } = await withAnn();
  await admin.post("/v1/bills", { bills: hardBills(2) });
  const done = await ann.code((await ann.next()).bill.bill_id, { major: 3 });
  const held = (await ann.next()).bill;
  await admin.patch("/v1/users/ann lee", { active: false });
  expect((await signIn()).status).toBe(401);
  expect(await admin.bill(done.bill_id)).toMatchObject({ major: "3", codings: [{ coder: "Ann Lee" }] });
  expect((await (await user("Bo")).next()).bill.bill_id).toBe(held.bill_id);
  await admin.patch("/v1/users/ann lee", { active: true });
  for (const old of [ann, withToken(url, token)]) expect(await old.refused("get", "/v1/me")).toMatch(/^401 /);
  expect((await signIn()).status).toBe(200);
});

test("names are unique whatever their case, and an admin cannot lock themselves out", async () => {
  const { admin, user } = await startService();
  const bo = await user("Bo", "admin");
  for (const name of ["BO ", "Admin Token"]) {
    expect(await admin.refused("post", "/v1/users", { name, role: "coder" })).toMatch(/^409 name:/);
  }
  for (const name of ["", "..", "NA", "a\u0000b"]) {
    expect(await admin.refused("post", "/v1/users", { name, role: "coder" })).toMatch(/^400 name:/);
  }
  expect(await bo.refused("patch", "/v1/users/bo", { role: "coder" })).toMatch(/^409 /);
  expect(await bo.refused("patch", "/v1/users/bo", { active: false })).toMatch(/^409 /);
});

test("a new role holds from the next request", async () => {
  const { admin, user } = await startService();
  const bo = await user("Bo", "admin");
  await bo.get("/v1/settings");
  await admin.patch("/v1/users/bo", { role: "coder" });
  expect(await bo.refused("get", "/v1/settings")).toMatch(/^403 /);
  expect(await bo.get("/v1/me")).toEqual({ name: "Bo", role: "coder" });
});
