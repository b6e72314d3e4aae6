import { createRelease, projectReleases, projectShares, saveRelease } from "../app/publishing.ts";
import { warnerOf } from "../app/reporting.ts";
import { readSettings } from "../app/settings.ts";
import { counted, grouped } from "../errors/wording.ts";
import { writeTable } from "../formats/tables/write-table.ts";
import { sumOf } from "../learn/arrays.ts";
import { type SharesQuery, sharesTable } from "../service/shares.ts";
import { databaseFiles } from "../store/sqlite/data-folder.ts";
import type { OutputFlags } from "./options.ts";
import { checkNotOverwritten } from "./overwrite.ts";
import { alignedRows, print, withProgress } from "./terminal.ts";

export async function runShares({ out, format, by, from, to }: SharesQuery & OutputFlags) {
  const settings = readSettings();
  checkNotOverwritten(out, databaseFiles(settings.dataFolder));
  const shares = await projectShares(settings, { by, from, to });
  const open = sumOf(shares.periods.map(({ waiting, unaudited }) => waiting + unaudited));
  if (shares.periods.length === 0) warnerOf({})("No bill is in that range.");
  if (open > 0)
    warnerOf({})(`${counted(open, "bill")} still need a coder, a ruling or an audit, which widens the intervals.`);
  const { columns, rows } = sharesTable(shares);
  await writeTable({ path: out, format }, columns, rows);
}

export async function runCreate(name: string, options: { congress?: number; note?: string }): Promise<void> {
  const { methods } = await withProgress("Freezing", true, (reporting) =>
    createRelease(readSettings(), { name, ...options, ...reporting }),
  );
  await print(methods);
}

export async function runList(): Promise<void> {
  const rows = (await projectReleases(readSettings())).map(({ name, created_at, congress, bills, uncoded, files }) => [
    name,
    created_at.slice(0, 10),
    congress ?? "all",
    ...[bills, uncoded].map(grouped),
    files[0].sha256,
  ]);
  await print(alignedRows([["Release", "Made", "Congress", "Bills", "Uncoded", "SHA-256 of bills.csv"], ...rows], 2));
}

export async function runSave(name: string, { out }: { out: string }): Promise<void> {
  const { files } = await saveRelease(readSettings(), name, out);
  console.error(`Wrote ${files.map((file) => file.name).join(", ")} to ${out}.`);
}
