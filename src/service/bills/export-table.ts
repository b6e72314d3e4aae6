import { codeNamer } from "../../coding/code-names.ts";
import { EXPORT_COLUMNS, exportCells } from "../../formats/bills/export-columns.ts";
import type { Cell } from "../../formats/tables/table.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { codebookOf } from "../project.ts";
import { type BillSearch, searchTerms } from "./find-bills.ts";

export async function exportTable(store: Store, search: BillSearch) {
  const terms = await searchTerms(store, search);
  const namer = codeNamer(await codebookOf(store));
  async function* rows(): AsyncGenerator<Cell[][]> {
    for await (const page of pagesOf(store.bills, terms)) yield valuesOf(page).map((bill) => exportCells(bill, namer));
  }
  return { columns: EXPORT_COLUMNS, rows: rows(), count: await store.bills.count(terms) };
}
