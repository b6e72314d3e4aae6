import { createWriteStream, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { sharedPath } from "./data.ts";

/** The sample files in turn, each renumbered as a new House bill of the 116th. */
export function writeBills(folder: string, files: number): number {
  const samples = ["billstatus-xml-1.0", "billstatus-xml-3.0"]
    .map((name) => sharedPath("data/samples", name))
    .flatMap((samples) => readdirSync(samples).map((name) => readFileSync(join(samples, name), "utf8")));
  mkdirSync(folder);
  let bytes = 0;
  for (let number = 1; number <= files; number++) {
    const xml = samples[number % samples.length]
      .replace(/<(billNumber|number)>\d+/, `<$1>${number}`)
      .replace(/<(billType|type)>\w+/, "<$1>HR")
      .replace(/<congress>\d+/, "<congress>116");
    writeFileSync(join(folder, `BILLSTATUS-116hr${number}.xml`), xml);
    bytes += Buffer.byteLength(xml);
  }
  return bytes;
}

export async function writeZip(folder: string, path: string): Promise<void> {
  const zip = new ZipFile();
  for (const name of readdirSync(folder)) zip.addFile(join(folder, name), name);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}
