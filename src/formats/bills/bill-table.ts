import { InputError, type Place } from "../../errors/input-error.ts";
import { congressionalId, congressOfBillId, parseCongress } from "../../topics/bill-id.ts";
import type { Bill } from "../../topics/bills.ts";
import type { FileSource } from "../files/file-source.ts";
import { peek, prepend } from "../files/peek.ts";
import { listNames, uniqueNames } from "../tables/column-names.ts";
import { readTable } from "../tables/read-table.ts";
import type { ReadTableOptions, Row, Table } from "../tables/table.ts";
import {
  type BillColumnOptions,
  type BillColumns,
  billHeaderOptions,
  findBillColumns,
  flagFor,
  type Role,
} from "./bill-columns.ts";
import { cellNames, cellValue } from "./cell-value.ts";

export type { BillColumnOptions } from "./bill-columns.ts";

export interface BillFields extends Required<Bill> {
  congress: number | null;
  /** The date or the year, as typed. */
  introduced: string | null;
  /** Codes are the text as typed, not yet matched to a codebook. */
  major: string | null;
  minor: string | null;
  codebook: string | null;
  place: Place;
}

export interface BillTable extends Table {
  /** What each column is read as, if anything, in snake case. */
  roles: { name: string; role: string | null }[];
  fields(row: Row): BillFields;
  /** Only what classifying needs, which is much less work. */
  inputs(row: Row): Required<Bill>;
}

/** Opens a table of bills and finds its columns. With `coded`, it must have a column of major codes. */
export async function readBillTable(
  file: FileSource,
  options: BillColumnOptions & Pick<ReadTableOptions, "onBadRow"> & { coded: boolean },
): Promise<BillTable> {
  const table = await readTable(file, { ...billHeaderOptions(options), onBadRow: options.onBadRow });
  try {
    const columns = findBillColumns(table, options);
    if (options.coded && columns.major.length === 0) {
      throw new InputError(
        `no column of major topic codes was found. The columns are ${listNames(table.columns)}. Name it with --major-column.`,
        { source: table.source, line: table.headerLine },
      );
    }
    const readers = fieldReaders(table, columns);
    // Rival columns usually differ within the first rows, and are best refused before any work starts.
    const { head, rest } = await peek(table.batches, 1);
    for (const row of head.flat()) (options.coded ? readers.fields : readers.inputs)(row);
    const roles = uniqueNames(table.columns).map((name, position) => {
      const [role] = Object.entries(columns).find(([, positions]) => positions.includes(position)) ?? [];
      return { name, role: role?.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`) ?? null };
    });
    return { ...table, ...readers, roles, batches: prepend(head, rest) };
  } catch (error) {
    table.close();
    throw error;
  }
}

function fieldReaders(table: Table, columns: BillColumns): Pick<BillTable, "fields" | "inputs"> {
  const title = agreedValue(table, columns, "title");
  const major = agreedValue(table, columns, "major");
  const minor = agreedValue(table, columns, "minor");
  const codebook = firstValue(columns.codebook);
  const introduced = firstValue(columns.introduced);
  const committees = firstValue(columns.committees, cellNames);
  const policyArea = firstValue(columns.policyArea, cellNames);
  const congressName = firstValue(columns.congress);
  const congress = (row: Row) => parseCongress(congressName(row));
  const billId = billIdReader(columns, congress);
  const { source } = table;
  return {
    inputs: (row) => ({
      title: title(row) ?? "",
      bill_id: billId(row),
      committees: committees(row),
      policy_area: policyArea(row),
    }),
    fields(row) {
      const id = billId(row);
      return {
        title: title(row) ?? "",
        bill_id: id,
        committees: committees(row),
        policy_area: policyArea(row),
        congress: congressOfBillId(id ?? "") ?? congress(row),
        introduced: introduced(row),
        major: major(row),
        minor: minor(row),
        codebook: codebook(row),
        place: { source, line: row.line },
      };
    },
  };
}

type ValueReader = (row: Row) => string | null;

function firstValue([position]: number[], read = cellValue): ValueReader {
  return position === undefined ? () => null : (row) => read(row.cells[position]);
}

/** Columns with an equal claim to a role are no problem for as long as they do not contradict each other. */
function agreedValue(table: Table, columns: BillColumns, role: Role): ValueReader {
  const positions = columns[role];
  if (positions.length < 2) return firstValue(positions);
  return ({ cells, line }) => {
    const values = positions.flatMap((position) => cellValue(cells[position]) ?? []);
    if (values.every((value) => value === values[0])) return values[0] ?? null;
    const names = uniqueNames(table.columns).filter((_, position) => positions.includes(position));
    throw new InputError(
      `the ${role} column is ambiguous: ${listNames(names)} differ here. Choose one with ${flagFor(role)}.`,
      { source: table.source, line },
    );
  };
}

/** A congressional id from any column wins, as a column called `id` is often only a row number. */
function billIdReader(columns: BillColumns, congressOf: (row: Row) => number | null): ValueReader {
  const numberOf = firstValue(columns.number);
  const typeOf = firstValue(columns.type);
  const candidates: ValueReader[] = [
    firstValue(columns.billId),
    (row) => withType(typeOf(row), numberOf(row)),
    firstValue(columns.rowId),
  ];
  return (row) => {
    let asGiven: string | null = null;
    for (const idOf of candidates) {
      const id = idOf(row);
      const canonical = id === null ? null : congressionalId(id, congressOf(row));
      if (canonical !== null) return canonical;
      asGiven ??= id;
    }
    return asGiven;
  };
}

function withType(type: string | null, number: string | null): string | null {
  if (type === null) return number;
  // pandas writes a column of whole numbers as 12.0 once it has a gap.
  const digits = /^(\d+)(?:[.,]0+)?$/.exec(number ?? "")?.[1];
  return digits !== undefined ? `${type} ${digits}` : number;
}
