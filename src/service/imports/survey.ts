import { InputError } from "../../errors/input-error.ts";
import { counted, grouped, type Warn } from "../../errors/warnings.ts";
import type { BillFields, BillTable } from "../../formats/bills/bill-table.ts";
import { isBlank } from "../../formats/tables/table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { ProjectCodebook } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { titleKey } from "../../text/title-index.ts";
import { congressOfBillId } from "../../topics/bill-id.ts";
import type { Scheme } from "../../topics/codebooks/codebook.ts";
import { LegacySigns } from "../../topics/codebooks/infer-legacy.ts";
import type { ImportOptions } from "./import-bills.ts";
import { RowReader } from "./row-reader.ts";

/** The whole Bills Project has about 500,000. */
export const MAX_ROWS = 2_000_000;
const SAMPLE = 2000;
/** So many unknown codes mean another codebook, in which even the known numbers may mean other things. */
const FOREIGN_CODES = { rows: 20, share: 0.25 };
/** So many changed titles mean other bills under the same row numbers. */
const REUSED_IDS = { rows: 10, share: 0.5 };

/**
 * Reads a table to its end before anything is stored, and refuses one that is wrong as a whole.
 * Returns the built-in codebook of its rows that name none, if that is not the project's.
 */
export async function survey(
  store: Store,
  table: BillTable,
  codebook: ProjectCodebook,
  options: ImportOptions & { warn: Warn; progress: Progress },
): Promise<Scheme | undefined> {
  const { source } = table;
  const signs = new LegacySigns(codebook);
  const reader = new RowReader(table, codebook, options);
  const plainIds: BillFields[] = [];
  const miscoded: string[] = [];
  let [rows, coded] = [0, 0];
  for await (const batch of table.batches) {
    options.progress(table.progress() ?? 0);
    rows += batch.length;
    if (rows > MAX_ROWS) throw new InputError(`an import takes ${counted(MAX_ROWS, "row")} at most.`, { source });
    for (const row of batch.filter(({ cells }) => !cells.every(isBlank))) {
      const fields = table.fields(row);
      signs.note(fields);
      if (plainIds.length < SAMPLE && fields.bill_id && !congressOfBillId(fields.bill_id)) plainIds.push(fields);
      if (fields.major === null || coded >= SAMPLE) continue;
      coded++;
      const read = reader.read(fields, row);
      if ("miscoded" in read) miscoded.push(`On line ${row.line}, ${read.problem}`);
    }
  }
  if (miscoded.length >= FOREIGN_CODES.rows && miscoded.length > FOREIGN_CODES.share * coded) {
    throw new InputError(
      `${grouped(miscoded.length)} of the first ${counted(coded, "code")} are not this project's, so nothing was imported. ` +
        `Set the codebook first, or import the titles alone with the uncoded option. ${miscoded[0]}`,
      { source },
    );
  }
  if (!options.overwrite) await checkIdsAreNotReused(store, plainIds, source);
  return options.codedIn ?? (options.uncoded ? undefined : signs.verdict(source, options.warn));
}

async function checkIdsAreNotReused(store: Store, rows: readonly BillFields[], source: string): Promise<void> {
  const stored = await store.bills.get(rows.map(({ bill_id }) => bill_id as string));
  const known = stored.filter(Boolean).length;
  const retitled = stored.filter((bill, at) => bill && bill.value.title_key !== titleKey(rows[at].title)).length;
  if (retitled < REUSED_IDS.rows || retitled <= REUSED_IDS.share * known) return;
  throw new InputError(
    `${grouped(retitled)} of its ids belong to stored bills with other titles, so nothing was imported. If they are ` +
      "row numbers, give these bills ids of their own. If the titles did change, use the overwrite option.",
    { source },
  );
}
