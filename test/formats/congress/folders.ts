import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { convertRecords } from "../../../src/app/congress-files.ts";
import { readCongress } from "../../../src/formats/congress/read-congress.ts";
import { scratchFolder } from "../files/scratch.ts";

export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function readFolder(folder: string) {
  const warnings: string[] = [];
  return { ...(await readCongress(folder, { warn: (message) => warnings.push(message) })), warnings };
}

/** Converts some files, and reads back the first Congress that they make. */
export async function convert(files, options = {}) {
  const { out = join(scratchFolder(), "out"), ...rest } = options;
  const said: string[] = [];
  const sources = Array.isArray(files) ? files : folderOf(files);
  const report = await convertRecords(sources, { out, onWarning: (message) => said.push(message), ...rest });
  return { ...(await readFolder(report.congresses[0].folder)), report, out, said: said.join("\n") };
}
