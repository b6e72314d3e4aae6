import { InputError } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted, quoted } from "../../errors/wording.ts";
import { hashTitle } from "../../text/title-hash.ts";
import type { Tokenizer } from "../../text/tokenizer.ts";
import { congressionalId, congressOfBillId, measureOf } from "../bill-id.ts";
import { MAX_TITLE_LENGTH } from "../bills.ts";
import { type Codebook, type Codes, compareCodes } from "../codebooks/codebook.ts";
import { crosswalk } from "../codebooks/crosswalk.ts";
import type { ReadBill } from "../codebooks/read-codes.ts";
import { isPlaceholder } from "../scope/placeholder.ts";
import { type Example, twinGroups } from "./examples.ts";

/** Memory grows with labels times features. The largest codebooks in use have about 250 topics. */
export const MAX_LABELS = 500;

export interface TrainingBill extends Example {
  readonly source: ReadBill["bill"];
  readonly measure: string | null;
}

export interface TrainingSet {
  /** The majors that the bills or the base model have, in the codebook's order. */
  readonly labels: readonly string[];
  /** In an order that does not depend on that of the input. */
  readonly bills: readonly TrainingBill[];
  /** Rows left out because the same bill was also given in the target codebook. */
  readonly superseded: number;
}

export function trainingSet(
  read: readonly ReadBill[],
  codebook: Codebook,
  { baseLabels, tokenizer, warn }: { baseLabels: readonly string[]; tokenizer: Tokenizer; warn: Warn },
): TrainingSet {
  const titled = withTitles(read, tokenizer, warn);
  const kept = withoutSuperseded(titled).map((row) => ({
    row,
    choices: row.foreignScheme ? crosswalk(row.codes, row.foreignScheme) : [row.codes],
  }));
  const used = new Set([...baseLabels, ...kept.flatMap(({ choices }) => choices.map(({ major }) => major))]);
  const labels = codebook.majors.map(({ code }) => code).filter((code) => used.has(code));
  checkLabelCount(labels, kept.length);

  const isFlat = codebook.majors.every(({ minors }) => minors.length === 0);
  const answerOf = ({ major, minor }: Codes) => ({ label: labels.indexOf(major), minor: isFlat ? null : minor });
  const bills = kept.map(({ row: { bill, title, foreignScheme }, choices }): TrainingBill => {
    const { label, minor } = answerOf(choices[0]);
    return {
      title,
      hash: hashTitle(title),
      label,
      minor,
      choices: choices.length > 1 ? choices.map(answerOf) : null,
      crosswalked: foreignScheme !== null,
      picked: bill.picked === true,
      congress: bill.congress ?? congressOfBillId(bill.bill_id ?? ""),
      measure: measureOf(bill.bill_id),
      committees: bill.committees || null,
      policy_area: bill.policy_area || null,
      source: bill,
    };
  });
  return { labels, bills: bills.sort(compareBills), superseded: titled.length - kept.length };
}

export type TitledBill = ReadBill & { readonly title: string };

/** The bills that have a real title, with that title normalised. */
export function withTitles(read: readonly ReadBill[], tokenizer: Tokenizer, warn: Warn): TitledBill[] {
  const untitled = new Grievance();
  const titled: TitledBill[] = [];
  for (const { bill, codes, foreignScheme } of read) {
    if (bill.title.length > MAX_TITLE_LENGTH) {
      throw new InputError(`a title may have ${counted(MAX_TITLE_LENGTH, "character")} at most.`, bill.place);
    }
    const title = tokenizer.normalise(bill.title);
    if (title === "" || isPlaceholder(title)) untitled.note(bill.place, quoted(bill.title));
    else titled.push({ bill, codes, foreignScheme, title });
  }
  untitled.report(warn, `Skipped ${counted(untitled.count, "row")} with an empty or placeholder title:`);
  return titled;
}

function withoutSuperseded(rows: readonly TitledBill[]): readonly TitledBill[] {
  if (rows.every(({ foreignScheme }) => foreignScheme === null)) return rows;
  // Any other id may be a mere row number, so there the title must match too.
  const identityOf = ({ bill: { bill_id, congress }, title }: TitledBill) =>
    bill_id ? (congressionalId(bill_id, congress) ?? `${bill_id} ${title}`) : null;
  const inTarget = new Set(rows.filter(({ foreignScheme }) => foreignScheme === null).map(identityOf));
  inTarget.delete(null);
  return rows.filter((row) => row.foreignScheme === null || !inTarget.has(identityOf(row)));
}

function checkLabelCount(labels: readonly string[], billCount: number): void {
  if (billCount === 0) throw new InputError("There is no row with both a title and a code to train on.");
  if (labels.length < 2) {
    throw new InputError(`Every bill has the code ${quoted(labels[0])}. Training needs at least two topics.`);
  }
  if (labels.length > MAX_LABELS) {
    throw new InputError(
      `There are ${counted(labels.length, "different label")}, and a model takes ${MAX_LABELS} at most. ` +
        "Check that the right column holds the codes, or name it with --major-column.",
    );
  }
}

function compareBills(a: TrainingBill, b: TrainingBill): number {
  const rest = (bill: TrainingBill) => [bill.minor, bill.crosswalked, bill.committees, bill.policy_area].join("|");
  return (
    a.hash - b.hash || (a.congress ?? 0) - (b.congress ?? 0) || a.label - b.label || compareCodes(rest(a), rest(b))
  );
}

/** Warns of titles that stand under more than one major, and returns how many there are. */
export function reportConflicts(bills: readonly TrainingBill[], labels: readonly string[], warn: Warn): number {
  const conflicts = new Grievance();
  for (const twins of twinGroups(bills)) {
    const dissent = twins.find(({ label }) => label !== twins[0].label);
    if (!dissent) continue;
    const codes = [...new Set(twins.map(({ label }) => labels[label]))].sort(compareCodes);
    conflicts.note(dissent.source.place, `${quoted(dissent.source.title)} has the codes ${codes.join(" and ")}`);
  }
  conflicts.report(warn, `Found ${counted(conflicts.count, "title")} under conflicting labels, and trained on each:`);
  return conflicts.count;
}
