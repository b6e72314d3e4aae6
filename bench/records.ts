import { join } from "node:path";
import { loadCongress } from "../src/app/congress-files.ts";
import { congressFolder } from "./data.ts";
import { hopper, note, printFigures, scratchFolder } from "./measure.ts";
import { writeBills, writeZip } from "./record-files.ts";

const FILES = 10_000;
const RUNS = Number(process.env.RUNS ?? 3);

const scratch = scratchFolder();
const sources = { folder: join(scratch, "xml"), zip: join(scratch, "xml.zip") };
note(`${FILES} BILLSTATUS files, MB`, writeBills(sources.folder, FILES) / 1e6);
await writeZip(sources.folder, sources.zip);
for (let run = 0; run < RUNS; run++) {
  for (const [kind, source] of Object.entries(sources)) {
    const { stdout, seconds, megabytes } = hopper(
      "convert",
      source,
      "--out",
      join(scratch, `${kind}-${run}`),
      "--json",
    );
    const [{ bills }] = JSON.parse(stdout).congresses;
    if (bills !== FILES) throw new Error(`Only ${bills} bills were converted.`);
    note(`Converting the ${kind}, seconds`, seconds);
    note(`Converting the ${kind}, peak MB`, megabytes);
  }
  const start = performance.now();
  await loadCongress(congressFolder(116));
  note("Reading the 116th, seconds", (performance.now() - start) / 1000);
}
printFigures();
