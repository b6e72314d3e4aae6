import { type ConvertOptions, convertRecords, type SyncOptions, syncCongresses } from "../app/congress-files.ts";
import { type CongressChange, describeChange } from "../service/congress/merge-records.ts";
import { print, withProgress } from "./terminal.ts";

export async function runConvert(
  sources: string[],
  flags: ConvertOptions & { strict?: boolean; json?: boolean },
): Promise<void> {
  const report = await withProgress("Converting", true, (reporting) =>
    convertRecords(sources, { ...flags, ...reporting }),
  );
  await print(
    flags.json ? JSON.stringify(report, null, 2) : report.congresses.map(describe).join("\n") || "Wrote nothing.",
  );
  if (flags.strict && report.problems.length > 0) process.exitCode = 2;
}

/** Exits with 1 if anything could not be fetched, although the rest is stored. */
export async function runSync(congresses: number[], flags: SyncOptions & { json?: boolean }): Promise<void> {
  const reports = await withProgress("Fetching", true, (reporting) =>
    syncCongresses(congresses, { ...flags, ...reporting }),
  );
  await print(flags.json ? JSON.stringify(reports, null, 2) : reports.map(describe).join("\n"));
  for (const failure of reports.flatMap(({ failures }) => failures)) {
    console.error(`Error: ${failure}`);
    process.exitCode = 1;
  }
}

function describe(summary: CongressChange & { folder: string | null }): string {
  return summary.folder === null ? describeChange(summary) : `${summary.folder}: ${describeChange(summary)}`;
}
