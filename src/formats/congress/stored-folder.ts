import { constants, existsSync } from "node:fs";
import { copyFile, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import type { Congress } from "../../network/congress.ts";
import { congressesIn, congressOfBills } from "./bill-rows.ts";
import { TABLE_NAMES, TABLES, type TableName, tableFiles } from "./layout.ts";
import { emptyCongress } from "./merge.ts";
import { type CongressTables, congressOfTables, readTables } from "./read-congress.ts";
import type { FolderSummary } from "./recorded.ts";
import { writeCongress } from "./write-congress.ts";

const quiet = () => {};
const LISTS = {
  bills: "bills",
  cosponsors: "signatures",
  legislators: "legislators",
  committee_members: "seats",
} as const;

/** The Congress whose tables are in a folder itself, if any are. */
async function congressIn(folder: string): Promise<number | null> {
  const files = await tableFiles(folder, quiet);
  const { bills, legislators, committee_members } = await readTables({ ...files, cosponsors: [] }, quiet);
  if (bills) return congressOfBills(bills);
  const roster = legislators ?? committee_members;
  const named = new Set(roster ? congressesIn(roster) : []);
  return named.size === 1 ? [...named][0] : null;
}

/** The Congresses that an output folder holds, with the folder of each. */
export async function congressesStoredIn(out: string): Promise<Map<number, string>> {
  if (!existsSync(out)) return new Map();
  const own = await congressIn(out);
  if (own !== null) return new Map([[own, out]]);
  const stored = new Map<number, string>();
  for (const entry of await readdir(out, { withFileTypes: true })) {
    if (!entry.isDirectory() || !/^[1-9]\d{0,2}$/.test(entry.name)) continue;
    const files = await tableFiles(join(out, entry.name), quiet);
    if (Object.values(files).flat().length > 0) stored.set(Number(entry.name), join(out, entry.name));
  }
  return stored;
}

/** One Congress goes into `out` itself. Several go into numbered folders in it, as does any that comes after them. */
export function foldersFor(numbers: readonly number[], out: string, stored: Map<number, string>): Map<number, string> {
  const own = [...stored].find(([, folder]) => folder === out)?.[0];
  const others = numbers.filter((number) => number !== own);
  if (own !== undefined && others.length > 0) {
    const problem = `this folder holds Congress ${own}, and the records are of Congress ${others.join(", ")}.`;
    throw new InputError(`${problem} Give each Congress a folder of its own.`, { source: out });
  }
  const isNested = own === undefined && (numbers.length > 1 || stored.size > 0);
  return new Map(numbers.map((number) => [number, isNested ? join(out, String(number)) : out]));
}

/** Rewrites a Congress folder, which need not exist, with what `update` makes of it. */
export async function updateFolder(
  folder: string,
  number: number,
  update: (known: Congress) => Congress,
  { warn, signal }: { warn: Warn; signal?: AbortSignal },
): Promise<FolderSummary> {
  const files = existsSync(folder) ? await tableFiles(folder, warn) : undefined;
  const tables = await readTables(files ?? {}, warn);
  const stated = tables.bills ? congressOfBills(tables.bills) : null;
  foldersFor([number], folder, new Map(stated === null ? [] : [[stated, folder]]));
  const known = files ? congressOfTables(tables, number, warn) : emptyCongress(number);
  const congress = update(known);
  signal?.throwIfAborted();
  const changed = TABLE_NAMES.filter((table) => !isDeepStrictEqual(known[LISTS[table]], congress[LISTS[table]]));
  const replaced = changed.flatMap((table) => (files?.[table] ?? []).map((path) => ({ table, path })));
  const isOurs = ({ table, path }: (typeof replaced)[number]) => basename(path) === TABLES[table].file;
  for (const file of replaced) {
    if (isOurs(file) && files?.[file.table].length === 1 && isReadWhole(file.table, tables, known)) continue;
    warn(`${file.path} is replaced by Hopper's own table, and is kept as ${await backUp(file.path)}.`);
  }
  const toWrite = Object.fromEntries(changed.map((table) => [LISTS[table], congress[LISTS[table]]]));
  await writeCongress(folder, { ...emptyCongress(number), ...toWrite });
  for (const file of replaced) if (!isOurs(file)) await rm(file.path);
  const before = new Map(known.bills.map((bill) => [bill.bill_id, bill]));
  return {
    congress: number,
    folder,
    bills: congress.bills.length,
    new_bills: congress.bills.length - before.size,
    changed_bills: congress.bills.filter((bill) => !isDeepStrictEqual(bill, before.get(bill.bill_id) ?? bill)).length,
    signatures: congress.signatures.length,
    legislators: congress.legislators.length,
    seats: congress.seats.length,
  };
}

/** False if the table has columns or rows that writing it again would drop. */
function isReadWhole(name: TableName, tables: CongressTables, known: Congress): boolean {
  const table = tables[name];
  return table?.others.length === 0 && table.lines.length === known[LISTS[name]].length;
}

async function backUp(path: string): Promise<string> {
  let copy = `${path}.bak`;
  for (let number = 2; existsSync(copy); number++) copy = `${path}.${number}.bak`;
  await copyFile(path, copy, constants.COPYFILE_EXCL);
  return copy;
}
