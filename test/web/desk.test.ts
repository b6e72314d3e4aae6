import { expect, onTestFinished, test, vi } from "vitest";
import { call } from "../../src/web/api/client.ts";
import { Desk } from "../../src/web/coding/desk.ts";
import { Outbox } from "../../src/web/coding/outbox.ts";
import { hardBills, skipMinutes, startService } from "../support/service.ts";

const HEALTH = { major: "3", minor: "302" };
const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });

function memoryStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Ana's desk on a real server. `browser` says who is signed in, and whether saves get through. */
async function openDesk(count) {
  const service = await startService();
  await service.admin.post("/v1/bills", { bills: hardBills(count) });
  const tokenOf = async (name, role) => (await service.admin.post("/v1/users", { name, role })).token;
  const browser = { token: await tokenOf("Ana", "coder"), savesFail: false };
  const realFetch = fetch;
  vi.stubGlobal("fetch", async (path, request) => {
    if (!path.startsWith("/")) return realFetch(path, request);
    if (browser.savesFail && path.endsWith("/codings")) throw new TypeError("Failed to fetch");
    const headers = { ...request.headers, authorization: `Bearer ${browser.token}` };
    return realFetch(service.url + path, { ...request, headers });
  });
  const storage = memoryStorage();
  const outbox = new Outbox("Ana", { call, storage });
  const desk = new Desk(outbox, { call, now: () => Date.now() });
  const stop = outbox.start();
  onTestFinished(async () => {
    await desk.close();
    stop();
    vi.unstubAllGlobals();
  });
  desk.open({});
  const held = () => desk.hand.state().leases.map(({ bill }) => bill.bill_id);
  async function codeNext() {
    await desk.hand.fill();
    const [lease] = desk.hand.state().leases;
    desk.decide(lease, HEALTH, "302");
    return lease.bill.bill_id;
  }
  await desk.hand.fill();
  return { ...service, browser, tokenOf, storage, outbox, desk, held, codeNext };
}

test("while saves fail no bill comes twice, the hand stops at the server's limit, and all land later", async () => {
  const { admin, browser, outbox, desk, held, codeNext } = await openDesk(8);
  browser.savesFail = true;
  const ids = [];
  for (let turn = 0; turn < 5; turn++) ids.push(await codeNext());
  await desk.hand.fill();
  expect([new Set(ids).size, held(), desk.hand.state().error]).toEqual([5, [], null]);
  browser.savesFail = false;
  await outbox.flush();
  await soon(() => held().length).toBe(3);
  expect((await admin.get("/v1/bills?coder=Ana")).bills.map(({ bill_id }) => bill_id).sort()).toEqual(ids.sort());
});

test("a waiting save is neither sent nor loaded under the next person to sign in", async () => {
  const { admin, browser, tokenOf, storage, outbox, codeNext } = await openDesk(1);
  browser.savesFail = true;
  const id = await codeNext();
  await outbox.flush();
  Object.assign(browser, { token: await tokenOf("Maria", "admin"), savesFail: false });
  await outbox.flush();
  expect(outbox.state().trouble).toMatch(/^Maria is signed in now/);
  expect(new Outbox("Maria", { call, storage }).pending).toEqual([]);
  expect((await admin.bill(id)).codings).toEqual([]);
});

test("a decision that is not saved yet cannot be undone, and stays in the outbox", async () => {
  const { browser, outbox, desk, codeNext } = await openDesk(2);
  browser.savesFail = true;
  await codeNext();
  await desk.undo();
  expect([desk.state().message, outbox.pending.length]).toEqual(["Not undone. It has not been saved.", 1]);
});

test("undoing more bills than a coder may hold loses none", async () => {
  const { admin, desk, outbox, held, codeNext } = await openDesk(7);
  const ids = [];
  for (let turn = 0; turn < 6; turn++) ids.push(await codeNext().finally(() => outbox.flush()));
  for (let turn = 0; turn < 6; turn++) await desk.undo();
  expect(held()).toEqual(ids.slice(0, 3));
  for (let turn = 0; turn < 7; turn++) await codeNext().finally(() => outbox.flush());
  expect((await admin.get("/v1/summary")).by_status).toMatchObject({ coded: 7, review: 0 });
});

test("a slow coder who is still there keeps their bills", async () => {
  const { desk, held, user } = await openDesk(3);
  const before = held();
  skipMinutes(10);
  desk.keepLeases();
  await desk.hand.fill();
  skipMinutes(10);
  expect([desk.checkLease(), held()]).toEqual([true, before]);
  expect((await (await user("Ben")).next()).reason).toBe("leased");
});

test("the desk stops when the bill on screen leaves the queue, so that no key lands on the next", async () => {
  const { admin, desk, held } = await openDesk(3);
  const [first, ...others] = held();
  await admin.code(first, HEALTH);
  skipMinutes(10);
  desk.keepLeases();
  await desk.hand.fill();
  desk.decide(desk.hand.state().leases[0], HEALTH, "302");
  expect([desk.state().mode, held()]).toEqual(["interrupted", others]);
  await desk.comeBack();
  expect(desk.state().mode).toBe("working");
});
