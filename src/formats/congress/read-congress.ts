import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import type { Congress, Legislator, Seat } from "../../network/congress.ts";
import { dayOf } from "../../network/days.ts";
import { cellValue } from "../bills/cell-value.ts";
import { readTable } from "../tables/read-table.ts";

type Field = (column: string) => string | null;

const day = (text: string | null) => (text === null ? null : dayOf(text));
const number = (text: string | null) => (text === null ? null : Number(text));
const list = (text: string | null) => text?.split("|") ?? [];

async function rowsOf<T>(folder: string, name: string, key: string, read: (field: Field) => T): Promise<T[]> {
  const path = [`${name}.csv.gz`, `${name}.csv`].map((file) => join(folder, file)).find(existsSync);
  if (!path) return [];
  const table = await readTable(path, { isHeader: (cells) => cells.includes(key) });
  const positions = new Map(table.columns.map((column, position) => [column, position]));
  const rows: T[] = [];
  for await (const batch of table.batches) {
    for (const { cells } of batch) rows.push(read((column) => cellValue(cells[positions.get(column) ?? -1])));
  }
  return rows;
}

/** Reads a Congress folder. */
export async function readCongress(folder: string, _options: { warn: Warn }): Promise<Congress> {
  const bills = await rowsOf(folder, "bills", "bill_id", (field) => ({
    bill_id: field("bill_id") ?? "",
    title: field("title") ?? "",
    introduced: day(field("introduced")),
    sponsor_id: field("sponsor_id"),
    committees: list(field("committees")),
    committee_names: list(field("committee_names")),
    policy_area: field("policy_area"),
    passed_house: field("passed_house") === "1",
    passed_house_date: day(field("passed_house_date")),
    passed_senate: field("passed_senate") === "1",
    became_law: field("became_law") === "1",
    became_law_date: day(field("became_law_date")),
  }));
  if (bills.length === 0) throw new InputError("there is no table of bills here.", { source: folder });
  const signatures = await rowsOf(folder, "cosponsors", "bill_id", (field) => ({
    bill_id: field("bill_id") ?? "",
    legislator_id: field("legislator_id") ?? "",
    date: day(field("date")),
    withdrawn: field("withdrawn") === "unknown-date" || (day(field("withdrawn")) ?? false),
  }));
  const legislators = await rowsOf(folder, "legislators", "legislator_id", (field) => ({
    legislator_id: field("legislator_id") ?? "",
    chamber: field("chamber") as Legislator["chamber"],
    name: field("name") ?? "",
    party: field("party"),
    state: field("state"),
    gender: field("gender") as Legislator["gender"],
    icpsr: field("icpsr"),
    thomas: field("thomas"),
    first_congress: number(field("first_congress")),
    served_from: day(field("served_from")),
    served_to: day(field("served_to")),
  }));
  const seats = await rowsOf(folder, "committee_members", "legislator_id", (field) => ({
    committee_id: field("committee_id") ?? "",
    legislator_id: field("legislator_id") ?? "",
    side: field("side") as Seat["side"],
    rank: number(field("rank")),
    title: field("title"),
    as_of: day(field("as_of")),
  }));
  return { number: Number.parseInt(bills[0].bill_id, 10), bills, signatures, legislators, seats };
}
