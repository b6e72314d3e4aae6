import type { MarkedBill } from "./mark-bills.ts";

/** Mistakes are what a reader opens a cell for. */
const TITLES_A_CELL = { wrong: 200, right: 25 };
/** This many titles keep a report to a few megabytes. */
const TITLES_IN_ALL = 20_000;

export interface CellTitle {
  title: string;
  /** Of the first of the bills that have this title. */
  bill_id: string | null;
  bills: number;
  confidence: number;
  accepted: boolean;
}

/** The bills in one cell of the confusion matrix, surest first. */
export interface ConfusionCell {
  truth: string;
  predicted: string | null;
  bills: number;
  titles: CellTitle[];
}

export function confusionCells(bills: readonly MarkedBill[]): ConfusionCell[] {
  const cells = new Map<string, Omit<ConfusionCell, "titles"> & { titles: Map<string, CellTitle> }>();
  for (const marked of bills.toSorted((a, b) => b.confidence - a.confidence)) {
    const { truth, predicted, title_key, confidence, decision, bill } = marked;
    const key = JSON.stringify([truth.major, predicted]);
    const cell = cells.getOrInsertComputed(key, () => ({ truth: truth.major, predicted, bills: 0, titles: new Map() }));
    cell.bills++;
    const twin = cell.titles.get(title_key);
    if (twin) twin.bills++;
    else if (cell.titles.size < TITLES_A_CELL[marked.right ? "right" : "wrong"]) {
      const { title, bill_id = null } = bill;
      cell.titles.set(title_key, { title, bill_id, bills: 1, confidence, accepted: decision === "accept" });
    }
  }
  const sizes = [...cells.values()].map(({ titles }) => titles.size);
  let most = TITLES_A_CELL.wrong;
  while (most > 1 && sizes.reduce((sum, size) => sum + Math.min(size, most), 0) > TITLES_IN_ALL) most >>= 1;
  return [...cells.values()].map((cell) => ({ ...cell, titles: [...cell.titles.values()].slice(0, most) }));
}
