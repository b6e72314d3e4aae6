import { type ConvertOptions, convertRecords, type SyncOptions, syncCongresses } from "../app/congress-files.ts";
import { counted, grouped } from "../errors/warnings.ts";
import type { FolderSummary } from "../formats/congress/recorded.ts";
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

function describe({
  congress,
  folder,
  bills,
  new_bills,
  changed_bills,
  signatures,
  legislators,
  seats,
}: FolderSummary): string {
  const changes = `${grouped(new_bills)} new, ${grouped(changed_bills)} changed`;
  const others = `${counted(signatures, "signature")}, ${counted(legislators, "member")} and ${counted(seats, "committee seat")}`;
  return `${folder}: Congress ${congress} has ${counted(bills, "bill")} (${changes}), ${others}.`;
}
