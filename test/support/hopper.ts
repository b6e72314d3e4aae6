import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const MAIN = projectPath("dist/cli/main.js");
export const SAMPLE = projectPath("corpus/sample-titles.csv");

/** Runs the built command. */
export function hopper(parameters, options = {}) {
  return spawnSync(process.execPath, [MAIN, ...parameters], { encoding: "utf8", maxBuffer: 1e9, ...options });
}

export const parseCsv = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
export const asCsv = (rows) => Papa.unparse(rows);
