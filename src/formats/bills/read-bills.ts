import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import type { CodedBill } from "../../topics/bills.ts";
import { isFilled } from "../tables/table.ts";
import { type BillColumnOptions, readBillTable } from "./bill-table.ts";

/** Training and evaluating hold every bill in memory. The whole Bills Project has about 500,000. */
const MAX_BILLS = 2_000_000;

/** All the bills of some tables. With `coded`, each table must have a column of major codes. */
export async function readBills(
  paths: readonly string[],
  options: BillColumnOptions & { coded: boolean; warn: Warn },
): Promise<CodedBill[]> {
  const bills: CodedBill[] = [];
  for (const path of paths) {
    const table = await readBillTable(path, options);
    const { source } = table;
    for (const warning of table.warnings) options.warn(warning);
    for await (const rows of table.batches) {
      for (const row of rows.filter(isFilled)) bills.push(table.fields(row));
      if (bills.length > MAX_BILLS) {
        throw new InputError(`training and evaluating take ${counted(MAX_BILLS, "bill")} at most.`, { source });
      }
    }
  }
  return bills;
}
