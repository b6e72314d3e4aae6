import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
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
