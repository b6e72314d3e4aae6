import { join } from "node:path";
import { parseDay } from "../formats/congress/dates.ts";
import { readCongress } from "../formats/congress/read-congress.ts";
import type { ConvertReport, RecordedCongress, SyncReport, SyncSettings } from "../formats/congress/recorded.ts";
import type { FileSource } from "../formats/files/file-source.ts";
import { type Reporting, warnerOf } from "./reporting.ts";
import { readSettings } from "./settings.ts";

interface Cancellable extends Reporting {
  readonly signal?: AbortSignal;
}

export interface ConvertOptions extends Cancellable {
  /** The Congress folder to make or merge into. Several Congresses get a numbered folder each inside it. */
  readonly out: string;
  /** Convert this Congress alone. */
  readonly congress?: number;
  /** The date that rosters with no dates of their own describe. By default, today. */
  readonly rostersAsOf?: string;
}

export interface SyncOptions extends SyncSettings, Cancellable {
  /** As for converting. By default, each Congress goes to `congress/N` in the data folder. */
  readonly out?: string;
}

/** Reads a Congress folder. */
export function loadCongress(folder: string, options: Reporting = {}): Promise<RecordedCongress> {
  return readCongress(folder, { warn: warnerOf(options) });
}

/** Merges files, folders and archives of public records into a Congress folder. */
export async function convertRecords(
  sources: FileSource | readonly FileSource[],
  options: ConvertOptions,
): Promise<ConvertReport> {
  const { convertToFolders } = await import("../formats/congress/convert.ts");
  const rostersAsOf = options.rostersAsOf === undefined ? undefined : parseDay(options.rostersAsOf);
  return convertToFolders([sources].flat(), options.out, { ...options, rostersAsOf, warn: warnerOf(options) });
}

/** Fetches what has changed of each Congress from GovInfo and congress-legislators. See each report's `failures`. */
export async function syncCongresses(
  congresses: number | readonly number[],
  options: SyncOptions = {},
): Promise<SyncReport[]> {
  const { congressesStoredIn, foldersFor } = await import("../formats/congress/stored-folder.ts");
  const { syncFolder } = await import("../formats/congress/sync/sync-folder.ts");
  const { out, onProgress } = options;
  const numbers = [...new Set([congresses].flat())];
  const folders = out
    ? foldersFor(numbers, out, await congressesStoredIn(out))
    : numbers.map((number) => [number, join(readSettings().dataFolder, "congress", String(number))] as const);
  const reports: SyncReport[] = [];
  for (const [number, folder] of folders) {
    const report = await syncFolder(number, folder, {
      ...options,
      govinfoUrl: options.govinfoUrl ?? (process.env.HOPPER_GOVINFO_URL?.trim() || undefined),
      legislatorsUrl: options.legislatorsUrl ?? (process.env.HOPPER_LEGISLATORS_URL?.trim() || undefined),
      warn: warnerOf(options),
      onProgress: (done) => onProgress?.((reports.length + done) / numbers.length),
    });
    reports.push(report);
  }
  return reports;
}
