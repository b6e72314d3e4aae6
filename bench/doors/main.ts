import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchChromium } from "../../test/browser/support/chromium.ts";
import { projectPath } from "../../test/support/hopper.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../../test/support/server-process.ts";
import { caller, milliseconds } from "../load.ts";
import { hopper, node, scratchFolder } from "../measure.ts";
import { FEATURES } from "./features.js";
import { SIZES, writeInputs } from "./inputs.ts";

const DOORS = ["library", "command", "http", "page"];
const { values: flags } = parseArgs({ options: { sizes: { type: "string" }, only: { type: "string", default: "" } } });
const sizes = Object.entries(SIZES).filter(([name]) => flags.sizes?.split(",").includes(name) ?? true);
const features = Object.entries(FEATURES).filter(([name]) => new RegExp(flags.only).test(name));

/** A server with a signed-in browser. Memory is the server's peak during the work. */
async function openService() {
  const server = await spawnServer(environmentFor("served"));
  const api = caller(server.url, ADMIN_TOKEN);
  const browser = await launchChromium();
  const page = await browser.newPage({ baseURL: server.url });
  const { sign_in_link } = await api.call("/v1/users", { name: "timed", role: "admin" });
  await page.request.post("/auth/use-link", {
    data: { secret: sign_in_link.split("#")[1], password: "a password for timing" },
  });
  async function timed(work: () => Promise<unknown>) {
    // The commands block this process, which must first hear of the connections that the server has closed.
    await setTimeout(50);
    writeFileSync(`/proc/${server.pid}/clear_refs`, "5");
    const seconds = (await milliseconds(work)) / 1000;
    if (server.log().includes('"level":"error"')) throw new Error(`The server logged an error: ${server.log()}`);
    return {
      seconds,
      megabytes: Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024,
    };
  }
  return {
    http: (request) => timed(() => request(api)),
    page: ([path, selector]) =>
      timed(async () => {
        await page.goto(path);
        await page.waitForFunction(
          (wanted) => document.querySelector(wanted) && !document.querySelector(".loading"),
          `main ${selector}`,
          { timeout: 120_000 },
        );
      }),
    close: () => Promise.all([browser.close(), server.stop()]),
  };
}

const cells = new Map<string, string[]>();
const scratch = scratchFolder();
const home = process.cwd();
process.env.HOPPER_DATA = "command";
try {
  for (const [column, [size, count]] of sizes.entries()) {
    process.chdir(home);
    await writeInputs(join(scratch, size), count);
    process.chdir(join(scratch, size));
    const service = await openService();
    const through = {
      ...service,
      library: (_, name: string) => node(projectPath("bench/doors/call-library.js"), name),
      command: (line: string) => hopper(...line.split(" ")),
    };
    try {
      for (const [name, feature] of features) {
        for (const door of DOORS.filter((each) => feature[each] && !(feature.isSlow && count > SIZES.usual))) {
          const { seconds, megabytes } = await through[door](feature[door], name);
          const row = `${name} | ${door}`;
          const cell = `${Number(seconds.toPrecision(2))} s, ${megabytes.toFixed(0)}`;
          cells.set(row, (cells.get(row) ?? sizes.map(() => "")).with(column, cell));
          console.error(`${size}: ${row} | ${cell}`);
        }
      }
    } finally {
      await service.close();
    }
  }
} finally {
  process.chdir(home);
  const head = ["Feature", "Door", ...sizes.map(([, count]) => `${count.toLocaleString("en-US")} bills`)];
  for (const row of [head, head.map(() => "---"), ...[...cells].map(([name, figures]) => [name, ...figures])])
    console.log(`| ${row.join(" | ")} |`);
}
