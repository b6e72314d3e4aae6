import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { legacyTopicFiles } from "./data.ts";
import { hopper, note, printFigures } from "./measure.ts";

const out = mkdtempSync(join(tmpdir(), "hopper-bench-"));
const { stdout, seconds, megabytes } = hopper(
  "experiment",
  "learning-curve",
  ...legacyTopicFiles(),
  "--sizes",
  "400",
  "--draws",
  "100",
  "--out",
  out,
);
rmSync(out, { recursive: true });
console.log(stdout);
note("100 draws at 400 a topic, seconds", seconds);
note("  peak megabytes", megabytes);
printFigures();
