import { InputError, type Place } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { quoted } from "../../errors/wording.ts";
import type { Day } from "../../network/days.ts";
import { cellNames } from "../bills/cell-value.ts";
import type { FileSource } from "../files/file-source.ts";
import { columnKey, findColumns, listNames } from "../tables/column-names.ts";
import { readTable } from "../tables/read-table.ts";
import { type Cell, cellText } from "../tables/table.ts";
import { dateOrderOf, isInTerm, parseDay } from "./dates.ts";

export interface Layout<Name extends string> {
  /** Each column, with the other names that it goes by, best first. */
  readonly columns: Readonly<Record<Name, string>>;
  readonly required: readonly NoInfer<Name>[];
}

const TOTALS = /^(?:grand )?totals?:?$/i;

/** Each distinct value is held and parsed once, as 200,000 signatures have only some 500 people and dates. */
class Column {
  readonly texts: (string | null)[] = [];
  readonly firstLines: number[] = [];
  /** For each row, a position in `texts`. */
  readonly rows: number[] = [];
  readonly #positions = new Map<Cell, number>();

  add(cell: Cell, line: number): void {
    let position = this.#positions.get(cell);
    if (position === undefined) {
      position = this.texts.push(cellNames(cell)) - 1;
      this.firstLines.push(line);
      this.#positions.set(cell, position);
    }
    this.rows.push(position);
  }
}

/** A table's known columns. One that is absent reads as blank. */
export class Columns<Name extends string> {
  readonly source: string;
  readonly lines: number[] = [];
  /** The names of the columns that were not read. */
  readonly others: string[];
  readonly #columns: Map<Name, Column>;

  private constructor(source: string, names: Name[], others: string[]) {
    this.source = source;
    this.others = others;
    this.#columns = new Map(names.map((name) => [name, new Column()]));
  }

  static async read<Name extends string>(from: FileSource, layout: Layout<Name>, warn: Warn): Promise<Columns<Name>> {
    const { required } = layout;
    const table = await readTable(from, {
      isHeader: (cells) => required.every((name) => findColumns(cells, layout.columns).has(name)),
      isKnownColumn: (name) => findColumns([name], layout.columns).size > 0,
      missingHeader: { problem: `no header has ${listNames([...required])}`, advice: "Add or rename the columns." },
    });
    for (const warning of table.warnings) warn(warning);
    const positions = findColumns(table.columns, layout.columns);
    const used = [...positions.values()];
    const others = table.columns.filter((_, position) => !used.includes(position));
    const result = new Columns(table.source, [...positions.keys()], others);
    const columns = [...result.#columns.values()];
    const keys = table.columns.map(columnKey);
    const twins = keys.flatMap((key, at) => (keys.indexOf(key) < at ? [[keys.indexOf(key), at]] : []));
    const usedTwins = twins.filter(([first]) => used.includes(first));
    for await (const batch of table.batches) {
      for (const { cells, line } of batch) {
        if (TOTALS.test(cellText(cells[0]))) continue;
        for (const [first, second] of usedTwins) {
          if (cellText(cells[first]) === cellText(cells[second])) continue;
          const problem = `two columns are called ${quoted(table.columns[first])}, and they differ. Remove one.`;
          throw new InputError(problem, { source: table.source, line });
        }
        result.lines.push(line);
        for (let at = 0; at < columns.length; at++) columns[at].add(cells[used[at]], line);
      }
    }
    return result;
  }

  placeOf(row: number): Place {
    return { source: this.source, line: this.lines[row] };
  }

  distinct(name: Name): string[] {
    return this.#columns.get(name)?.texts.filter((text) => text !== null) ?? [];
  }

  /** A value for each row, null where the cell is blank. */
  map<T>(name: Name, parse: (text: string, place: Place) => T): (T | null)[] {
    const column = this.#columns.get(name);
    if (!column) return this.lines.map(() => null);
    const values = column.texts.map((text, at) =>
      text === null ? null : parse(text, { source: this.source, line: column.firstLines[at] }),
    );
    return column.rows.map((position) => values[position]);
  }

  texts(name: Name): (string | null)[] {
    return this.map(name, (text) => text);
  }

  /** Refuses a value that `parse` does not know. */
  checked<T>(name: Name, parse: (text: string) => T | undefined, expected: string): (T | null)[] {
    return this.map(name, (text, place) => {
      const value = parse(text);
      if (value === undefined) throw new InputError(`${name} is ${quoted(text)}. Write ${expected}.`, place);
      return value;
    });
  }

  /** Reads the dates of some columns. One that does not show whether days or months come first follows the others. */
  calendar(names: readonly Name[], congress: number) {
    const strays = new Grievance();
    const orders = new Map(names.map((name) => [name, dateOrderOf(this.distinct(name), congress)]));
    const shown = new Set([...orders.values()].filter((order) => order !== undefined));
    const parserFor = (name: Name) => (text: string, place: Place) => {
      const order = orders.get(name) ?? (shown.size === 1 ? [...shown][0] : undefined);
      const day = parseDay(text, { congress, order, place });
      if (!isInTerm(day, congress, 90)) strays.note(place, `${name} is ${quoted(text)}.`);
      return day;
    };
    return {
      parserFor,
      days: (name: Name): (Day | null)[] => this.map(name, parserFor(name)),
      reportStrays: (warn: Warn) => strays.report(warn, `Some dates are far outside Congress ${congress}. Check them.`),
    };
  }
}
