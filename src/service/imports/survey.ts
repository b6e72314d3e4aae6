import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted, grouped } from "../../errors/wording.ts";
import type { BillFields, BillTable } from "../../formats/bills/bill-table.ts";
import { isFilled } from "../../formats/tables/table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { ProjectCodebook } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { titleKey } from "../../text/title-index.ts";
import { congressOfBillId } from "../../topics/bill-id.ts";
import type { Scheme } from "../../topics/codebooks/codebook.ts";
import { LegacySigns } from "../../topics/codebooks/infer-legacy.ts";
import type { Arrival } from "../bills/receive.ts";
import type { ImportOptions } from "./import-bills.ts";
import { RowReader } from "./row-reader.ts";

/** The whole Bills Project has about 500,000. */
const MAX_ROWS = 2_000_000;
const SAMPLE = 2000;
/** So many unknown codes mean another codebook, in which even the known numbers may mean other things. */
const FOREIGN_CODES = { rows: 20, share: 0.25 };
/** So many changed titles mean other bills under the same row numbers. */
const REUSED_IDS = { rows: 10, share: 0.5 };
/** People do not agree with the machine this often. */
const ECHOES = { rows: 100, share: 0.97 };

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
  const humanCodes: Arrival[] = [];
  let [rows, coded] = [0, 0];
  for await (const batch of table.batches) {
    options.progress(table.progress() ?? 0);
    rows += batch.length;
    if (rows > MAX_ROWS) throw new InputError(`an import takes ${counted(MAX_ROWS, "row")} at most.`, { source });
    for (const row of batch.filter(isFilled)) {
      const fields = table.fields(row);
      signs.note(fields);
      if (plainIds.length < SAMPLE && fields.bill_id && !congressOfBillId(fields.bill_id)) plainIds.push(fields);
      if (fields.major === null || coded >= SAMPLE) continue;
      coded++;
      const read = reader.read(fields, row);
      if ("miscoded" in read) miscoded.push(`On line ${row.line}, ${read.problem}`);
      else if ("facts" in read && read.code) humanCodes.push(read);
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
  if (!options.overwrite) await checkCodesAreNotEchoes(store, humanCodes, source);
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

/** An export that was cut down to its codes says nothing of their source, and would teach the model its own guesses. */
async function checkCodesAreNotEchoes(store: Store, rows: readonly Arrival[], source: string): Promise<void> {
  const stored = await store.bills.get(rows.map(({ facts }) => facts.bill_id));
  const pairs = stored.flatMap((bill, at) => (bill ? [{ bill: bill.value, code: rows[at].code }] : []));
  const accepted = pairs.filter(({ bill }) => bill.source === "machine");
  const echoes = (level: "major" | "minor") => {
    const given = accepted.filter(({ bill }) => bill[level] !== null);
    const same = given.filter(({ bill, code }) => bill[level] === code?.[level]).length;
    return same >= ECHOES.rows && same >= ECHOES.share * given.length;
  };
  // A model can repeat the majors that it was trained on, but a file of people's codes would have waiting bills too.
  const waiting = pairs.filter(({ bill }) => bill.status === "review").length;
  if (!echoes("minor") && !(echoes("major") && waiting < (1 - ECHOES.share) * accepted.length)) return;
  throw new InputError(
    "its codes are the ones that the machine gave these bills, so nothing was imported. Keep the source column of " +
      "an export, and only the rows that people changed will count. If people did give them all, use the overwrite option.",
    { source },
  );
}
