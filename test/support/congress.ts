import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { writeCongress } from "../../src/formats/congress/write-congress.ts";
import { syntheticCongress } from "../../src/network/synthetic/synthetic-congress.ts";
import { zipOf } from "../formats/congress/public-records.ts";
import { publishers } from "../formats/congress/publishers.ts";
import { scratchFolder } from "../formats/files/scratch.ts";

/** A small invented House that does not say so, and so is treated as a real one. */
export function unmarkedCongress(number = 116) {
  return JSON.parse(JSON.stringify(syntheticCongress({ number, members: 40, bills: 120 })).replaceAll("SYN-", "X000"));
}

/** A Congress folder on disk, its tables by name, and a zip of it. */
export async function filesOf(congress) {
  const folder = join(scratchFolder(), String(congress.number));
  await writeCongress(folder, congress);
  const tables = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  return { folder, tables, zip: zipOf(tables) };
}

/** Sets what this process may fetch from, until the test ends. With no address, it may fetch nothing. */
export function setMirror(url = "") {
  vi.stubEnv("HOPPER_SYNC", "");
  vi.stubEnv("HOPPER_GOVINFO_URL", url);
  vi.stubEnv("HOPPER_LEGISLATORS_URL", url && `${url}/rosters`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export async function mirroredPublishers(congress?) {
  const standIn = await publishers(congress);
  setMirror(standIn.url);
  // For a server in a process of its own.
  const env = { HOPPER_GOVINFO_URL: standIn.url, HOPPER_LEGISLATORS_URL: `${standIn.url}/rosters` };
  return { ...standIn, env };
}
