import type { NamedBytes } from "../../formats/files/file-source.ts";
import { readTable } from "../../formats/tables/read-table.ts";
import { type Cell, cellText } from "../../formats/tables/table.ts";
import type { ChangeKind } from "../../store/records.ts";

const COMPARED = ["major", "minor", "codebook", "status", "source", "title_key"];
const LISTED = COMPARED.slice(0, -1);

export const CHANGE_COLUMNS = [
  "bill_id",
  "title",
  "change",
  "title_changed",
  ...LISTED.flatMap((name) => [`old_${name}`, name]),
];

/** Compares the rows of a new release with the one before it. */
export class Comparison {
  readonly counts: Record<ChangeKind, number> = { added: 0, removed: 0, coded: 0, uncoded: 0, recoded: 0, amended: 0 };
  /** The compared cells as JSON, by bill id. */
  readonly #earlier = new Map<string, string>();

  static async against(file: NamedBytes): Promise<Comparison> {
    const comparison = new Comparison();
    const table = await readTable(file, { isHeader: (cells) => cells.includes("bill_id") });
    const read = reader(table.columns);
    for await (const rows of table.batches) {
      for (const { cells } of rows) {
        const { id, values } = read(cells);
        comparison.#earlier.set(JSON.stringify(id), JSON.stringify(values));
      }
    }
    return comparison;
  }

  async *rows(columns: readonly string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<Cell[][]> {
    const read = reader(columns);
    const titleAt = columns.indexOf("title");
    for await (const batch of batches) {
      yield batch.flatMap((cells) => {
        const { id, values } = read(cells);
        const earlier = this.#earlier.get(JSON.stringify(id));
        this.#earlier.delete(JSON.stringify(id));
        if (earlier === JSON.stringify(values)) return [];
        return [this.#row(id, cells[titleAt], earlier && JSON.parse(earlier), values)];
      });
    }
    yield [...this.#earlier].map(([id, earlier]) => this.#row(JSON.parse(id), null, JSON.parse(earlier), undefined));
  }

  #row(id: string, title: Cell, before: string[] | undefined, after: string[] | undefined): Cell[] {
    const kind = !before ? "added" : !after ? "removed" : kindOfChange(before, after);
    this.counts[kind]++;
    const retitled = Boolean(before && after && before.at(-1) !== after.at(-1));
    return [id, title, kind, retitled, ...LISTED.flatMap((_, at) => [before?.[at] ?? null, after?.[at] ?? null])];
  }
}

function kindOfChange([oldMajor, oldMinor, oldCodebook]: string[], [major, minor, codebook]: string[]): ChangeKind {
  if ((oldMajor === "") !== (major === "")) return major === "" ? "uncoded" : "coded";
  return major !== "" && (oldMajor !== major || oldMinor !== minor || oldCodebook !== codebook) ? "recoded" : "amended";
}

function reader(columns: readonly string[]) {
  const [idAt, ...positions] = ["bill_id", ...COMPARED].map((name) => columns.indexOf(name));
  return (cells: Cell[]) => ({ id: cellText(cells[idAt]), values: positions.map((at) => cellText(cells[at])) });
}
