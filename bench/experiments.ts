import { legacyTopicFiles } from "./data.ts";
import { hopper, note, printFigures, scratchFolder } from "./measure.ts";

const out = scratchFolder();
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
console.log(stdout);
note("100 draws at 400 a topic, seconds", seconds);
note("  peak megabytes", megabytes);
printFigures();
