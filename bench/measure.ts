import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alignedRows } from "../src/cli/terminal.ts";
import { MAIN } from "../test/support/hopper.ts";

// Not maxRSS, which a child inherits from this large process.
const PEAK = `/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status"))[1]`;
const REPORT_MEMORY = `data:text/javascript,import{readFileSync}from"node:fs";process.on("exit",()=>console.error(${PEAK}))`;

/** It is removed when the benchmark ends. */
export function scratchFolder(): string {
  const { path, remove } = mkdtempDisposableSync(join(tmpdir(), "hopper-bench-"));
  process.once("exit", remove);
  return path;
}

export function run([program, ...parameters]: string[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, parameters, { encoding: "utf8", maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return {
    stdout,
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}

export const node = (...parameters: string[]) => run([process.execPath, "--import", REPORT_MEMORY, ...parameters]);
export const hopper = (...parameters: string[]) => node(MAIN, ...parameters);

const samples = new Map<string, number[]>();

export function note(name: string, value: number): void {
  samples.getOrInsert(name, []).push(value);
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function printFigures(): void {
  const format = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
  const rows = [...samples].map(([name, values]) => {
    const range = values.length > 1 ? [Math.min(...values), Math.max(...values)] : [];
    return [name, ...[quantile(values, 0.5), ...range].map(format)];
  });
  console.log(alignedRows([["", "Median", "Lowest", "Highest"], ...rows]));
}
