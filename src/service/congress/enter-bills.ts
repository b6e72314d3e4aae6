import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import { assembleCongress } from "../../formats/congress/assemble.ts";
import type { Findings } from "../../formats/congress/findings.ts";
import { emptyCongress } from "../../formats/congress/merge.ts";
import { tableChunks } from "../../formats/tables/write-table.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { Congress, Measure } from "../../network/congress.ts";
import { isSynthetic } from "../../network/congress.ts";
import { isoDateOf } from "../../network/days.ts";
import type { Context } from "../context.ts";
import { emptyReport, type ImportReport, importBills } from "../imports/import-bills.ts";

const COLUMNS = ["bill_id", "title", "introduced", "committees", "committee_names", "policy_area"];

/** The bills of a Congress that these findings speak of, and that can be given a topic. */
export function billsToCode(congress: Congress, findings: Findings, warn: Warn): Measure[] {
  const { number } = congress;
  if (isSynthetic(congress)) {
    warn(`Congress ${number} is synthetic, so its bills are kept out of the project.`);
    return [];
  }
  const found = assembleCongress(emptyCongress(number), findings, { warn: () => {} });
  const ids = new Set(found.bills.map(({ bill_id }) => bill_id));
  const bills = congress.bills.filter(({ bill_id }) => ids.has(bill_id));
  const titled = bills.filter(({ title }) => title !== "");
  const untitled = bills.length - titled.length;
  if (untitled > 0) warn(`Congress ${number} has ${counted(untitled, "bill")} with no title to code.`);
  return titled;
}

/** They go in as a table, so that a bill is the same whichever way it comes. */
export async function enterBills(
  context: Context,
  bills: readonly Measure[],
  options: { readonly importer: string; readonly progress: Progress; readonly dryRun?: boolean },
): Promise<ImportReport> {
  if (bills.length === 0) return emptyReport();
  async function* rows() {
    yield bills.map((bill) => [
      bill.bill_id,
      bill.title,
      bill.introduced === null ? null : isoDateOf(bill.introduced),
      bill.committees.join("|"),
      bill.committee_names.join("|"),
      bill.policy_area,
    ]);
  }
  const table = await buffer(tableChunks("jsonl", COLUMNS, rows()));
  const file = { name: "the records' bills", bytes: table.length, open: () => Readable.from([table]) };
  const { importer, progress, dryRun } = options;
  const report = await importBills(context, file, { importer, progress, dryRun, uncoded: true });
  const problems = report.problems.map(({ bill_id, problem }) => ({
    line: null,
    bill_id,
    problem: `${bill_id}: ${problem}`,
  }));
  return { ...report, columns: [], ignored_columns: [], problems };
}
