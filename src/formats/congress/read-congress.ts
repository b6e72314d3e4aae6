import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import type { Congress } from "../../network/congress.ts";
import type { FileSource } from "../files/file-source.ts";
import { billsOf, requiredCongress, signaturesOf } from "./bill-rows.ts";
import { Columns, type Layout } from "./columns.ts";
import { type ColumnOf, TABLES, type TableName, tableFiles } from "./layout.ts";
import { legislatorsOf, seatsOf } from "./roster-rows.ts";

export type CongressTables = { [Name in TableName]?: Columns<ColumnOf<Name>> };

/** Reads a Congress folder. */
export async function readCongress(folder: string, { warn }: { warn: Warn }): Promise<Congress> {
  const tables = await readTables(await tableFiles(folder, warn), warn);
  if (!tables.bills) throw await noBills(folder);
  const { source } = tables.bills;
  if (tables.bills.lines.length === 0) throw new InputError("there are no bills in this table.", { source });
  const number = requiredCongress(tables.bills, basename(resolve(folder)));
  const congress = congressOfTables(tables, number, warn);
  if (congress.bills.length === 0) throw new InputError(`no row has a bill id such as ${number}-HR-1.`, { source });
  const unknown = congress.bills.filter((bill) => bill.outcome_unknown).length;
  if (unknown > 0) {
    warn(
      `${source}: passed_house is missing for ${counted(unknown, "bill")}. Such a bill is not counted as passed, and ` +
        "`network compare` leaves it out. Fill in 1 and 0 before you train on this Congress or score it.",
    );
  }
  return congress;
}

/** Reads the first file of each table. */
export async function readTables(
  files: Partial<Record<TableName, readonly FileSource[]>>,
  warn: Warn,
): Promise<CongressTables> {
  const read = <Name extends string>(table: TableName, layout: Layout<Name>) =>
    files[table]?.length ? Columns.read(files[table][0], layout, warn) : undefined;
  return {
    bills: await read("bills", TABLES.bills),
    cosponsors: await read("cosponsors", TABLES.cosponsors),
    legislators: await read("legislators", TABLES.legislators),
    committee_members: await read("committee_members", TABLES.committee_members),
  };
}

export function congressOfTables(tables: CongressTables, number: number, warn: Warn): Congress {
  const bills = tables.bills ? billsOf(tables.bills, number, warn) : [];
  const signatures = tables.cosponsors ? signaturesOf(tables.cosponsors, number, bills, warn) : [];
  const legislators = tables.legislators ? legislatorsOf(tables.legislators, { number, bills, signatures }, warn) : [];
  const seats = tables.committee_members ? seatsOf(tables.committee_members, number, warn) : [];
  return { number, bills, signatures, legislators, seats };
}

async function noBills(folder: string): Promise<InputError> {
  const inner = (await readdir(folder)).findLast((name) => /^\d{1,3}$/.test(name));
  const advice = inner
    ? `Give the folder of one Congress, such as ${join(folder, inner)}.`
    : "A Congress folder has a file such as bills.csv. `hopper convert` makes one from public records.";
  return new InputError(`there is no table of bills here. ${advice}`, { source: folder });
}
