import { onTestFinished } from "vitest";
import { loadTopicModel } from "../../src/app/index.ts";
import { readSettings, startServer } from "../../src/app/service.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { apiClient, withToken } from "./api-client.ts";
import { startCluster } from "./cluster.ts";
import { projectPath } from "./hopper.ts";
import { inventedBills } from "./invented-bills.ts";
import { ADMIN_TOKEN, environmentFor } from "./server-process.ts";

/** Knows the invented bills' four topics. */
export const SMALL_MODEL = projectPath("test/fixtures/format-1.hopper");
export const smallModel = await loadTopicModel(SMALL_MODEL);

async function startHere(environment, model) {
  const server = await startServer(readSettings(environment), model ?? undefined);
  onTestFinished(server.close);
  return server;
}

/** A real server in this process, or a cluster, until the test ends. Nothing is checked unless `settings` ask. */
export async function startService({
  folder = scratchFolder(),
  model = SMALL_MODEL,
  settings = {},
  env = {},
  ...more
} = {}) {
  const environment = environmentFor(folder, { HOPPER_LOG_LEVEL: "error", ...env });
  const server = await (environment.REDIS_URL ? startCluster : startHere)(environment, model, more);
  const admin = withToken(server.url, ADMIN_TOKEN);
  if (environment.HOPPER_ADMIN_TOKEN && settings) {
    await admin.patch("/v1/settings", { audit_share: 0, double_coding_share: 0, ...settings });
  }
  return {
    ...server,
    folder,
    environment,
    admin,
    stranger: apiClient(server.url),
    user: async (name, role = "coder") => withToken(server.url, (await admin.post("/v1/users", { name, role })).token),
  };
}

function titlesThatGet(isWanted, prefix, options) {
  return (count, seed = 7) => {
    const bills = inventedBills(12 * count + 200, { seed, noise: 0, ...options });
    const predictions = smallModel.classify(bills.map(({ title }) => title));
    const chosen = new Map(bills.filter((_, at) => isWanted(predictions[at])).map((bill) => [bill.title, bill]));
    if (chosen.size < count) throw new Error(`Only ${chosen.size} such titles were invented.`);
    return [...chosen.values()].slice(0, count).map(({ title }, at) => ({ bill_id: `${prefix}-${seed}-${at}`, title }));
  };
}

/** Distinct titles that the small model accepts, and ones that it sends to review. */
export const easyBills = titlesThatGet(({ decision }) => decision === "accept", "easy", { blur: 0 });
export const hardBills = titlesThatGet(({ reason }) => reason?.startsWith("low_"), "hard", { blur: 0.9 });

export const predictedFor = (title) => smallModel.classify([title])[0];
export const otherThan = (major) => (major === "12" ? "13" : "12");

export { skipMinutes } from "./clock.ts";

/** Codes until the queue is empty, and returns the bills that were handed out. */
export async function workThrough(coder, codingFor, request = {}) {
  const handed = [];
  for (let { bill } = await coder.next(request); bill; { bill } = await coder.next(request)) {
    handed.push(bill);
    await coder.code(bill.bill_id, codingFor(bill));
  }
  return handed;
}
