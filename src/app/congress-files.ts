import { parseDay } from "../formats/congress/dates.ts";
import { readCongress } from "../formats/congress/read-congress.ts";
import type { ConvertReport, SyncReport, SyncSettings } from "../formats/congress/recorded.ts";
import type { FileSource } from "../formats/files/file-source.ts";
import type { Congress } from "../network/congress.ts";
import { mirrors } from "../service/congress/sync-permission.ts";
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
  /** As for converting. By default, the records and their bills go into the project. */
  readonly out?: string;
}

/** The folder is null for a Congress that went into the project. */
type Synced = Omit<SyncReport, "folder"> & { readonly folder: string | null };

/** Reads a Congress folder. */
export function loadCongress(folder: string, options: Reporting = {}): Promise<Congress> {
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
): Promise<Synced[]> {
  const { out, onProgress, govinfoUrl = mirrors().govinfoUrl, legislatorsUrl = mirrors().legislatorsUrl } = options;
  const syncing = { ...options, govinfoUrl, legislatorsUrl };
  const numbers = [...new Set([congresses].flat())];
  if (!out) {
    const { syncProject } = await import("./project-files.ts");
    return (await syncProject(readSettings(), numbers, syncing)).map((report) => ({ ...report, folder: null }));
  }
  const { congressesStoredIn, foldersFor } = await import("../formats/congress/stored-folder.ts");
  const { syncFolder } = await import("../formats/congress/sync/sync-folder.ts");
  const reports: SyncReport[] = [];
  for (const [number, folder] of foldersFor(numbers, out, await congressesStoredIn(out))) {
    const report = await syncFolder(number, folder, {
      ...syncing,
      warn: warnerOf(options),
      onProgress: (done) => onProgress?.((reports.length + done) / numbers.length),
    });
    reports.push(report);
  }
  return reports;
}
