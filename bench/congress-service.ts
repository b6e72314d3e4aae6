import { readFileSync } from "node:fs";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../test/support/server-process.ts";
import { congressFolder, shuffled } from "./data.ts";
import { caller, latenciesDuring, milliseconds } from "./load.ts";
import { hopper, note, printFigures, quantile, scratchFolder } from "./measure.ts";

const ROUNDS = Number(process.argv[2] ?? 3);
const WARM_REQUESTS = 50;
const AT = "/v1/congresses/116";
const as_of = "2019-12-31";

type Call = ReturnType<typeof caller>["call"];

const folder = scratchFolder();
const environment = environmentFor(folder, { HOPPER_LOG_LEVEL: "error" });

async function withServer<T>(work: (call: Call, pid: number) => Promise<T>): Promise<T> {
  const server = await spawnServer(environment);
  return work(caller(server.url, ADMIN_TOKEN).call, server.pid).finally(() => server.stop("SIGTERM"));
}

process.env.HOPPER_DATA = folder;
note("Import of the 115th and 116th, s", hopper("import", congressFolder(115), congressFolder(116)).seconds);
const { bills } = await withServer((call) => call(`${AT}/pending?as_of=${as_of}&limit=1000`));
const asked = shuffled<{ bill_id: string; title: string; sponsor: { legislator_id: string } }>(bills, 1);
const member = (at: number) => asked[at].sponsor.legislator_id;
// Each warm request is about another bill, member or page.
const routes: Record<string, (call: Call, at: number) => Promise<unknown>> = {
  "Pending bills": (call, at) => call(`${AT}/pending?as_of=${as_of}&cursor=${100 * at}`),
  "A bill's forecast": (call, at) => call(`${AT}/bills/${asked[at].bill_id}/forecast?as_of=${as_of}`),
  "A bill's signers": (call, at) => call(`${AT}/bills/${asked[at].bill_id}/signers?as_of=${as_of}`),
  "A draft's signers": (call, at) =>
    call(`${AT}/draft-signers`, { title: asked[at].title, sponsor_id: member(at), as_of }),
  "A member's partners": (call, at) => call(`${AT}/members/${member(at)}/partners?as_of=${as_of}`),
  "A member's profile": (call, at) => call(`${AT}/members/${member(at)}`),
  "The network": (call) => call(`${AT}/network`),
};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, request] of Object.entries(routes)) {
    await withServer(async (call, pid) => {
      const classify = () => call("/v1/classify", { titles: [asked[0].title] });
      await classify();
      const { seconds, latencies } = await latenciesDuring(() => request(call, 0), classify);
      note(`${name}: cold, s`, seconds);
      note(`${name}: classify p99 meanwhile, ms`, quantile(latencies, 0.99));
      const warm: number[] = [];
      for (let at = 1; at <= WARM_REQUESTS; at++) warm.push(await milliseconds(() => request(call, at)));
      note(`${name}: warm median, ms`, quantile(warm, 0.5));
      note(`${name}: warm p95, ms`, quantile(warm, 0.95));
      const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
      note("The server's peak memory, MB", Number(peak) / 1024);
    });
  }
}
printFigures();
