import { basename, dirname, resolve } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import type { FileSource } from "../files/file-source.ts";
import {
  type AssembleOptions,
  assembleCongress,
  congressesOfRosters,
  congressesWithBills,
  unusedTables,
} from "./assemble.ts";
import type { Findings } from "./findings.ts";
import { tableOfFile } from "./layout.ts";
import { KINDS, type ReadOptions, readRecords } from "./record-reader.ts";
import type { ConvertReport, FolderSummary, LeftOut } from "./recorded.ts";
import { congressesStoredIn, foldersFor, updateFolder } from "./stored-folder.ts";

/** The share of the time that goes on reading. */
const READING = 0.9;

/** Reads public records and merges them into Congress folders. */
export async function convertToFolders(
  sources: readonly FileSource[],
  out: string,
  options: ReadOptions & AssembleOptions,
): Promise<ConvertReport> {
  const { warn, congress, onProgress } = options;
  if (out === "" || out === "-") throw new InputError("Give a folder to write to.");
  const stored = await congressesStoredIn(out);
  const outputs = new Set([out, ...stored.values()].map((folder) => resolve(folder)));
  const findings = await readRecords(sources, {
    ...options,
    isExcluded: (path) => tableOfFile(basename(path)) !== undefined && outputs.has(resolve(dirname(path))),
    onProgress: (done) => onProgress?.(READING * done),
  });
  const leftOut = leftOutOf(findings, warn);
  const withBills = congressesWithBills(findings).filter((number) => number === (congress ?? number));
  const ofRosters = congressesOfRosters(findings, options.rostersAsOf);
  const hasRosters = ofRosters.length > 0 || [...findings.tables.values()].some(({ bills }) => !bills);
  const forRosters = congress === undefined ? (stored.size > 0 ? [...stored.keys()] : ofRosters) : [congress];
  const numbers = withBills.length > 0 || !hasRosters ? withBills : forRosters;
  // A later run will complete these, so a job that converts each day's files has not failed.
  if (numbers.length === 0 && (leftOut.incomplete.length === 0 || leftOut.problems.length > 0)) {
    const [advice = `Give ${KINDS}.`] = leftOut.problems;
    throw new InputError(`Found no bills${congress ? ` of Congress ${congress}` : ""} to convert. ${advice}`);
  }
  for (const folder of unusedTables(findings, numbers)) {
    warn(`The tables in ${folder} are of another Congress, so they were used only to match THOMAS ids.`);
  }
  const congresses: FolderSummary[] = [];
  for (const [number, folder] of foldersFor(numbers, out, stored)) {
    const summary = await updateFolder(folder, number, (known) => assembleCongress(known, findings, options), options);
    if (summary.bills === 0) warn(`${folder} has no bills yet. Convert some into it before you use it.`);
    congresses.push(summary);
    onProgress?.(READING + ((1 - READING) * congresses.length) / numbers.length);
  }
  return { congresses, ...leftOut };
}

/** Gives one warning for the files that could not be read, and one for the records that are not ready. */
export function leftOutOf({ problems, incomplete }: Pick<Findings, "problems" | "incomplete">, warn: Warn): LeftOut {
  const [unread, waiting] = [new Grievance(), new Grievance()];
  for (const problem of problems) unread.note(undefined, problem);
  for (const [id, lacks] of incomplete)
    waiting.note(undefined, `${id} has no ${lacks === "title" ? "official title" : lacks}.`);
  unread.report(warn, `Could not read ${counted(unread.count, "file")}.`);
  waiting.report(warn, `Left out ${counted(waiting.count, "incomplete record")}, which a later run will pick up.`);
  return { problems, incomplete: [...incomplete].map(([bill_id, lacks]) => ({ bill_id, lacks })) };
}
