import { createWriteStream, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { loadCongress } from "../src/app/congress-files.ts";
import { congressFolder, sharedPath } from "./data.ts";
import { hopper, note, printFigures } from "./measure.ts";

const FILES = 10_000;
const RUNS = Number(process.env.RUNS ?? 3);

/** The sample files in turn, each renumbered as a new House bill of the 116th. */
function writeBills(folder: string): number {
  const samples = ["billstatus-xml-1.0", "billstatus-xml-3.0"]
    .map((name) => sharedPath("data/samples", name))
    .flatMap((samples) => readdirSync(samples).map((name) => readFileSync(join(samples, name), "utf8")));
  mkdirSync(folder);
  let bytes = 0;
  for (let number = 1; number <= FILES; number++) {
    const xml = samples[number % samples.length]
      .replace(/<(billNumber|number)>\d+/, `<$1>${number}`)
      .replace(/<(billType|type)>\w+/, "<$1>HR")
      .replace(/<congress>\d+/, "<congress>116");
    writeFileSync(join(folder, `BILLSTATUS-116hr${number}.xml`), xml);
    bytes += Buffer.byteLength(xml);
  }
  return bytes;
}

async function writeZip(folder: string, path: string): Promise<void> {
  const zip = new ZipFile();
  for (const name of readdirSync(folder)) zip.addFile(join(folder, name), name);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

const scratch = mkdtempSync(join(tmpdir(), "hopper-bench-"));
try {
  const sources = { folder: join(scratch, "xml"), zip: join(scratch, "xml.zip") };
  note(`${FILES} BILLSTATUS files, MB`, writeBills(sources.folder) / 1e6);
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
} finally {
  rmSync(scratch, { recursive: true });
}
printFigures();
