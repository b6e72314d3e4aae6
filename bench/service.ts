import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../test/support/server-process.ts";
import { writeCsv } from "./data.ts";
import { caller, classifyRate, latenciesDuring, megabytesOf, milliseconds } from "./load.ts";
import { hopper, note, printFigures, quantile, scratchFolder } from "./measure.ts";
import { runPeers } from "./peers.ts";
import { BILLS, COLUMNS, serviceBills } from "./service-bills.ts";
import { timeReads } from "./service-reads.ts";
import { timeWorkbench } from "./time-workbench.ts";

const ROUNDS = 5;

const folder = scratchFolder();
const scratch = (name: string) => join(folder, name);

const all = await serviceBills();
const titles = all.map(({ title }) => title);
const bills = all.slice(0, BILLS);
await writeCsv(scratch("all.csv"), [...COLUMNS], bills);
const first = bills
  .filter(({ major }) => major)
  .slice(0, 2000)
  .map((bill) => ({ ...bill, bill_id: `early ${bill.bill_id}` }));
await writeCsv(scratch("first.csv"), [...COLUMNS], first);
await writeCsv(scratch("few.csv"), [...COLUMNS], bills.slice(0, 100));

const server = await spawnServer(environmentFor(scratch("served")));
const echo = await spawnServer(process.env, { parameters: ["bench/echo-server.js"] });
const admin = caller(server.url, ADMIN_TOKEN);
const tokenOf = async (role: string) => (await admin.call("/v1/users", { name: role, role })).token;
const [clientToken, coderToken] = [await tokenOf("client"), await tokenOf("coder")];
const client = caller(server.url, clientToken);

async function timeClassifying(): Promise<void> {
  const batchesOf = (size: number, count: number) =>
    Array.from({ length: count }, (_, batch) => titles.slice(batch * size, (batch + 1) * size));
  const singles = batchesOf(1, 5000);
  // Each rival runs in every round, so that a slow spell of the machine falls on both sides.
  for (let round = 0; round < ROUNDS; round++) {
    const [bare, single] = [
      await classifyRate(echo.url, "", singles),
      await classifyRate(server.url, clientToken, singles),
    ];
    const batched = 1000 * (await classifyRate(server.url, clientToken, batchesOf(1000, 100)));
    const peer = runPeers()?.scikit_learn.titles_per_second;
    note("bare Express echo, requests/s", bare);
    note("classify, one title, requests/s", single);
    note("classify, one title, over the echo", single / bare);
    note("classify, 1,000 a request, titles/s", batched);
    if (peer) note("scikit-learn, titles/s", peer);
    if (peer) note("classify, 1,000 a request, over scikit-learn", batched / peer);
  }
}

async function timeUnderProbe(name: string, work: () => Promise<unknown>): Promise<void> {
  const { seconds, latencies } = await latenciesDuring(work, () =>
    client.call("/v1/classify", { titles: [titles[0]] }),
  );
  note(`${name}, s`, seconds);
  note(`${name}: classify meanwhile, p99 ms`, quantile(latencies, 0.99));
  note(`${name}: classify meanwhile, worst ms`, quantile(latencies, 1));
  note(`${name}: the server's peak so far, MB`, megabytesOf(server.pid, "VmHWM"));
}

const job = async (path: string, body: object) => admin.finished(await admin.call(path, body));

async function retrain(): Promise<void> {
  const { outcome, result } = await job("/v1/jobs", { type: "retrain" });
  // The swap is part of what is timed, whatever the verdict on codes that came from a model.
  if (outcome === "promoted") return;
  await admin.finished({ id: (await admin.call(`/v1/models/${result.model_version}/promote`, {})).rescore_job });
}

function timeCommand(name: string, data: string, ...parameters: string[]): void {
  process.env.HOPPER_DATA = scratch(data);
  const { seconds, megabytes } = hopper(...parameters);
  note(`hopper ${name}, s`, seconds);
  note(`hopper ${name}, MB`, megabytes);
}

try {
  await timeClassifying();
  await job("/v1/imports", createReadStream(scratch("first.csv")));
  await timeUnderProbe("retraining on 2,000, with rescoring", retrain);
  await timeUnderProbe("import of 500,000", () => job("/v1/imports", createReadStream(scratch("all.csv"))));
  note("the database, MB", statSync(scratch("served/hopper.db")).size / 1e6);
  await timeReads(admin, caller(server.url, coderToken), bills);
  const presses = await timeWorkbench(server.url, ADMIN_TOKEN);
  note("500,000 stored: key press to next bill, median ms", quantile(presses, 0.5));
  note("500,000 stored: key press to next bill, worst ms", quantile(presses, 1));
  const posted = all.slice(BILLS).map(({ bill_id, title }) => ({ bill_id, title }));
  for (const bill of posted.splice(0, 101)) {
    note("POST one bill, ms", await milliseconds(() => client.call("/v1/bills", { bills: [bill] })));
  }
  await timeUnderProbe("POST 19,899 bills", () => client.call("/v1/bills", { bills: posted }));
  await timeUnderProbe("retraining on 50,000, with rescoring", retrain);
  for (const format of ["csv", "xlsx"]) {
    await timeUnderProbe(`export as ${format}`, async () =>
      finished((await client.open(`/v1/export?format=${format}`)).resume()),
    );
  }
  timeCommand("backup", "served", "backup", "--out", scratch("backup.gz"));
  note("the backup, MB", statSync(scratch("backup.gz")).size / 1e6);
  timeCommand("restore", "restored", "restore", scratch("backup.gz"));
  timeCommand("import, 100 rows into a new project", "small", "import", scratch("few.csv"));
  timeCommand("import, 500,000 rows", "imported", "import", scratch("all.csv"));
  timeCommand("export, 500,000 rows", "imported", "export", "--out", scratch("export.csv"));
} finally {
  await Promise.all([server.stop(), echo.stop()]);
  printFigures();
}
