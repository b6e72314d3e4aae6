import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Congress } from "../../../network/congress.ts";
import { writeFileAtomically } from "../../files/atomic-file.ts";
import { assembleCongress } from "../assemble.ts";
import { leftOutOf } from "../convert.ts";
import { tableFiles } from "../layout.ts";
import type { SyncReport } from "../recorded.ts";
import { updateFolder } from "../stored-folder.ts";
import type { Validators } from "./download.ts";
import { COMMITTEE_ROSTER, type FetchOptions, fetchCongress } from "./fetch-congress.ts";

const STATE_FILE = ".sync.json";

const state = z.object({
  /** A digest of the tables as the last sync left them. If they were edited or removed since, all is fetched again. */
  tables: z.string(),
  validators: z.record(z.string(), z.object({ etag: z.string().optional(), last_modified: z.string().optional() })),
});

/** Brings a Congress folder up to date, or makes it. */
export async function syncFolder(congress: number, folder: string, options: FetchOptions): Promise<SyncReport> {
  const { findings, validators, ...requests } = await fetchCongress(congress, await validatorsIn(folder), options);
  const update = (known: Congress) => {
    const updated = assembleCongress(known, findings, options);
    // A roster that was turned down may fit once the list of members has caught up with it.
    if (updated.seats.length === 0) {
      for (const url of Object.keys(validators)) if (url.endsWith(COMMITTEE_ROSTER)) delete validators[url];
    }
    return updated;
  };
  const summary = await updateFolder(folder, congress, update, options);
  const json = JSON.stringify({ tables: await digestOf(folder), validators }, null, 2);
  await writeFileAtomically(join(folder, STATE_FILE), Buffer.from(`${json}\n`));
  const problems = findings.problems.filter((problem) => !requests.failures.includes(problem));
  return { ...summary, ...leftOutOf({ problems, incomplete: findings.incomplete }, options.warn), ...requests };
}

async function validatorsIn(folder: string): Promise<Record<string, Validators>> {
  if (!existsSync(join(folder, STATE_FILE))) return {};
  // A damaged file costs no more than a full download.
  const saved = await readFile(join(folder, STATE_FILE), "utf8")
    .then((text) => state.parse(JSON.parse(text)))
    .catch(() => null);
  return saved?.tables === (await digestOf(folder)) ? saved.validators : {};
}

async function digestOf(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const path of Object.values(await tableFiles(folder, () => {})).flat()) hash.update(await readFile(path));
  return hash.digest("hex");
}
