import { basename } from "node:path";
import { InputError } from "../../../errors/input-error.ts";
import { Grievance, type Warn } from "../../../errors/warnings.ts";
import { counted, quoted } from "../../../errors/wording.ts";
import type { Legislator, Signature } from "../../../network/congress.ts";
import type { Day } from "../../../network/days.ts";
import { congressionalId } from "../../../topics/bill-id.ts";
import { cellValue } from "../../bills/cell-value.ts";
import { dateOrderOf, parseDay } from "../dates.ts";
import { plainNumber } from "../spellings.ts";
import { type BillRecord, memberOf, nameInOrder } from "./bill-record.ts";

const FILE_NAME =
  /^(?:(?<chamber>house|senate)_(?<list>bills|status|committees)|0?(?<congress>\d{2,3})_(?<body>house|sen(?:ate|ators)?)(?<part>matrix|datematrix)?)\.(?:txt|csv)(?:\.gz)?$/;
const TYPES = new Map(Object.entries({ HC: "HCONRES", HE: "HRES", SC: "SCONRES", SE: "SRES", SN: "S" }));
const BYTES_AN_ENTRY = 32;
const AMENDMENTS = ["HZ", "SP", "SU"];
/** 3 is a signature that was withdrawn and made again. */
const ROLES = new Map(Object.entries({ 1: "sponsor", 2: "signed", 3: "signed", 5: "withdrawn" }));

interface Lines {
  readonly source: string;
  readonly lines: string[];
}

/** The filled cells of a matrix, by bill and then by member. */
interface Matrix {
  readonly source: string;
  readonly height: number;
  readonly width: number;
  readonly columns: Map<number, Map<number, string>>;
}

const cellsOf = (line: string) => line.split(/[,;\t]/).map((cell) => cellValue(cell.replaceAll('"', "")) ?? "");

const partsOfName = (path: string) => FILE_NAME.exec(basename(path).toLowerCase())?.groups;
export const isFowlerFile = (path: string) => partsOfName(path) !== undefined;
/** Null for the lists that cover every Congress. */
export const congressOfFowlerFile = (path: string) => Number(partsOfName(path)?.congress) || null;

/** James Fowler's files. They have no headers, and only the order of their lines ties them together. */
export class FowlerFiles {
  readonly #lists = new Map<string, Lines>();
  readonly #matrices = new Map<string, Matrix>();

  /** `hold` hears of the bytes that are about to be kept. */
  add(source: string, text: string, hold: (bytes: number) => void): void {
    const { chamber, list, congress, body, part } = partsOfName(source) ?? {};
    const key = list ? `${chamber} ${list}` : `${body === "house" ? body : "senate"} ${congress} ${part ?? "members"}`;
    const lines: string[] = [];
    for (const [, line] of text.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      hold(BYTES_AN_ENTRY + (part ? 0 : line.length));
      // In the list of committees, a blank line is a bill that went to none.
      if (list === "committees" || /[^\s,;]/.test(line)) lines.push(line);
    }
    if (part) this.#matrices.set(key, matrixOf({ source, lines }, hold));
    else this.#lists.set(key, { source, lines });
  }

  /** A reader for each chamber of each Congress, so that a fault in one spares the others. */
  chambers(warn: Warn): { congress: number; read: () => { records: BillRecord[]; members: Legislator[] } }[] {
    const keys = [...this.#matrices.keys()].map((key) => key.split(" ")).filter(([, , part]) => part === "matrix");
    const [stray] = this.#lists.values();
    if (keys.length === 0 && stray) warn(`${stray.source} is of no use without a file such as 103_housematrix.txt.`);
    return keys.map(([chamber, congress]) => ({
      congress: Number(congress),
      read: () => this.#read(chamber as Legislator["chamber"], Number(congress), warn),
    }));
  }

  #read(chamber: Legislator["chamber"], congress: number, warn: Warn) {
    const matrix = this.#matrices.get(`${chamber} ${congress} matrix`) as Matrix;
    const dates = this.#matrices.get(`${chamber} ${congress} datematrix`);
    const [bills, status, committees, roster] = ["bills", "status", "committees", `${congress} members`].map((name) =>
      this.#lists.get(`${chamber} ${name}`),
    );
    if (!bills || !roster) {
      const members = `${congress}_${chamber === "house" ? chamber : "senators"}.txt`;
      throw new InputError(`give ${chamber}_bills.txt and ${members} with this matrix.`, matrix);
    }
    const lines = [...bills.lines.keys()].filter((at) => Number(/\d+/.exec(bills.lines[at])?.[0]) === congress);
    for (const one of dates ? [matrix, dates] : [matrix]) {
      checkCount(one, counted(one.width, "column"), one.width === lines.length, counted(lines.length, "bill"), bills);
      checkCount(
        one,
        counted(one.height, "row"),
        one.height === roster.lines.length,
        counted(roster.lines.length, "member"),
        roster,
      );
    }
    for (const list of [status, committees].filter((one) => one !== undefined)) {
      const isAligned = list.lines.length >= bills.lines.length && !list.lines.slice(bills.lines.length).some(Boolean);
      checkCount(list, counted(list.lines.length, "line"), isAligned, counted(bills.lines.length, "bill"), bills);
    }
    const members = roster.lines.map((line, at) => memberIn(line, chamber, { source: roster.source, line: at + 1 }));
    const dayAt = dayReader(dates, congress, warn);
    const records = lines.flatMap((at, column): BillRecord[] => {
      const [, type = "", number = "", , ...surplus] = cellsOf(bills.lines[at].toUpperCase());
      if (AMENDMENTS.includes(type)) return [];
      const bill_id = congressionalId(`${congress}-${TYPES.get(type) ?? type}-${plainNumber(number)}`);
      // A thousands separator makes a cell more, and would turn bill 1,000 into bill 1.
      if (!bill_id || surplus.some(Boolean))
        throw new InputError(`${quoted(bills.lines[at])} is not a bill.`, { source: bills.source, line: at + 1 });
      const roles = [...(matrix.columns.get(column) ?? [])].map(([row, code]) => {
        const role = ROLES.get(String(Number(code)));
        if (!role)
          throw new InputError(`${quoted(code)} is not 0, 1, 2, 3 or 5.`, { source: matrix.source, line: row + 1 });
        return { role, legislator_id: members[row].legislator_id, date: dayAt(row, column) };
      });
      const sponsor = roles.find(({ role }) => role === "sponsor");
      const signatures = roles
        .filter((one) => one !== sponsor)
        .map(({ role, ...signer }): Signature => ({ bill_id, ...signer, withdrawn: role === "withdrawn" }));
      const bill = {
        bill_id,
        title: "",
        introduced: sponsor?.date ?? null,
        sponsor_id: sponsor?.legislator_id ?? null,
        committees: [],
        committee_names: cellsOf(committees?.lines[at] ?? "").filter(
          (name) => name && !name.toLowerCase().startsWith(chamber === "house" ? "senate " : "house "),
        ),
        policy_area: null,
        ...outcomesIn(status, at),
      };
      return [{ bill, signatures, members: [], updated: 0 }];
    });
    return { records, members };
  }
}

function checkCount(file: { source: string }, has: string, isRight: boolean, otherHas: string, other: Lines): void {
  if (isRight) return;
  throw new InputError(
    `this has ${has} for the ${otherHas} of ${other.source}. Give files of one release, unedited.`,
    file,
  );
}

function matrixOf({ source, lines }: Lines, hold: (bytes: number) => void): Matrix {
  const columns: Matrix["columns"] = new Map();
  let width = 0;
  for (const [row, line] of lines.entries()) {
    let column = 0;
    for (let start = 0, end = 0; start <= line.length; start = ++end, column++) {
      while (end < line.length && line[end] !== "," && line[end] !== ";" && line[end] !== "\t") end++;
      const raw = line.slice(start, end);
      const cell = raw === "0" || raw === "" || raw === "NA" ? "" : cellsOf(raw)[0];
      if (Number(cell) === 0) continue;
      hold(BYTES_AN_ENTRY + cell.length);
      columns.getOrInsertComputed(column, () => new Map()).set(row, cell);
    }
    if (row === 0) width = column;
    if (column !== width) {
      throw new InputError(`this row has ${counted(column, "cell")}, and the first has ${width}.`, {
        source,
        line: row + 1,
      });
    }
  }
  return { source, height: lines.length, width, columns };
}

function memberIn(line: string, chamber: Legislator["chamber"], place: { source: string; line: number }): Legislator {
  const cells = cellsOf(line).map(plainNumber);
  // A name may have commas of its own, so the ids start at the first cell that is a number or blank.
  const firstId = cells.findIndex((cell) => /^\d*$/.test(cell));
  const [thomas, icpsr, ...surplus] = cells.splice(Math.max(firstId, 0));
  const name = nameInOrder(cells.join("  ").split(/\s{2,}/));
  const standIn = thomas ? null : icpsr && `icpsr-${icpsr}`;
  const isWhole = name !== "" && icpsr !== undefined && !surplus.some(Boolean);
  const member = isWhole ? memberOf({ bioguide: standIn, thomas, icpsr, name }, chamber) : null;
  if (!member) throw new InputError(`${quoted(line)} is not a name, a THOMAS id and an ICPSR id.`, place);
  return member;
}

/** The first two columns are the chambers, and the fourth is enactment. */
function outcomesIn(status: Lines | undefined, at: number) {
  const cells = status ? cellsOf(status.lines[at]) : [];
  if (
    status &&
    (cells.length < 4 || cells.slice(4).some(Boolean) || cells.some((cell) => Number.isNaN(Number(cell))))
  ) {
    throw new InputError(`${quoted(status.lines[at])} is not four numbers.`, { source: status.source, line: at + 1 });
  }
  const [passed_house, passed_senate, , became_law] = [0, 1, 2, 3].map((column) => Number(cells[column]) === 1);
  const outcomes = { passed_house, passed_house_date: null, passed_senate, became_law, became_law_date: null };
  return cells[0] ? outcomes : { ...outcomes, outcome_unknown: true as const };
}

function dayReader(dates: Matrix | undefined, congress: number, warn: Warn) {
  const texts = [...new Set([...(dates?.columns.values() ?? [])].flatMap((column) => [...column.values()]))];
  const order = dateOrderOf(texts, congress);
  const days = new Map<string | undefined, Day>();
  const unread = new Grievance();
  for (const text of texts) {
    try {
      days.set(text, parseDay(text, { congress, order }));
    } catch (error) {
      unread.note(dates, (error as InputError).message);
    }
  }
  unread.report(warn, "Some dates could not be read, and are left blank.");
  return (row: number, column: number) => days.get(dates?.columns.get(column)?.get(row)) ?? null;
}
