import { InputError } from "../errors/input-error.ts";
import { TABLES, tableFiles } from "../formats/congress/layout.ts";
import { readCongress } from "../formats/congress/read-congress.ts";
import { columnKey } from "../formats/tables/column-names.ts";
import { readTable } from "../formats/tables/read-table.ts";
import { cellText } from "../formats/tables/table.ts";
import { withTopics } from "../network/bill-topics.ts";
import type { Congress } from "../network/congress.ts";
import { congressOfBillId } from "../topics/bill-id.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { loadTopicModel } from "./models.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

/** The path of a Congress folder or a Congress already read, or several of either. */
export type CongressSource = string | Congress | readonly (string | Congress)[];

export interface CongressOptions extends Reporting {
  /** What gives the bills their topics: a model or its path. By default, the shipped one. */
  readonly topicModel?: string | TopicModel;
}

/** Oldest first, so that the last is the subject and the others are its history. */
export async function congressesFrom(source: CongressSource, options: Reporting): Promise<Congress[]> {
  const congresses: Congress[] = [];
  for (const item of [source].flat()) {
    const congress = typeof item === "string" ? await readCongress(item, { warn: warnerOf(options) }) : item;
    if (congresses.some(({ number }) => number === congress.number)) {
      throw new InputError(`Congress ${congress.number} was given twice. Give each Congress once.`);
    }
    congresses.push(congress);
  }
  if (congresses.length === 0) throw new InputError("Give at least one Congress folder.");
  return congresses.sort((a, b) => a.number - b.number);
}

/** The newest so many, oldest first. Of an older folder only the first bill is read, to learn which Congress it holds. */
export async function newestCongressesFrom(
  source: CongressSource,
  count: number,
  options: Reporting,
): Promise<Congress[]> {
  const items = [source].flat();
  if (items.length <= count) return congressesFrom(items, options);
  const numbers: number[] = [];
  // A folder that names no Congress is read in full, which finds its number or says what is wrong.
  for (const item of items) numbers.push(typeof item === "string" ? ((await numberOf(item)) ?? Infinity) : item.number);
  const least = numbers.filter(Number.isFinite).sort((a, b) => b - a)[count - 1] ?? 0;
  const wanted = items.filter((_, at) => numbers[at] >= least);
  return (await congressesFrom(wanted, options)).slice(-count);
}

const BILL_ID_KEYS = `bill_id ${TABLES.bills.columns.bill_id}`.trim().split(" ").map(columnKey);
const isBillId = (name: string) => BILL_ID_KEYS.includes(columnKey(name));

/** The Congress that the first bill's id names. A folder may hold only one. */
async function numberOf(folder: string): Promise<number | null> {
  const [file] = (await tableFiles(folder, () => {})).bills ?? [];
  if (!file) return null;
  const table = await readTable(file, {
    isHeader: (cells) => cells.some(isBillId),
    isKnownColumn: isBillId,
    missingHeader: { problem: 'no header has "bill_id"', advice: "Add or rename the column." },
  });
  for await (const [row] of table.batches)
    if (row) return congressOfBillId(cellText(row.cells[table.columns.findIndex(isBillId)]));
  return null;
}

export async function topicModelFrom({ topicModel }: CongressOptions): Promise<TopicModel> {
  return typeof topicModel === "object" ? topicModel : loadTopicModel(topicModel);
}

/** The same, with a topic for each bill. */
export async function codedCongressesFrom(source: CongressSource, options: CongressOptions): Promise<Congress[]> {
  const [congresses, model] = await Promise.all([congressesFrom(source, options), topicModelFrom(options)]);
  return congresses.map((congress) => withTopics(congress, model));
}
