import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted, quoted } from "../../errors/wording.ts";
import { titleKey } from "../../text/title-index.ts";
import type { AcceptanceSettings } from "../acceptance.ts";
import { congressOfBillId } from "../bill-id.ts";
import type { CodedBill } from "../bills.ts";
import { BUILT_IN_CODEBOOKS } from "../codebooks/built-in.ts";
import type { Codebook, Scheme } from "../codebooks/codebook.ts";
import { codebookFromLabels } from "../codebooks/from-labels.ts";
import { readCodes, typedLabels } from "../codebooks/read-codes.ts";
import type { ClassifyOptions, TopicModel } from "../topic-model.ts";
import { type Mark, mark } from "./marks.ts";

export interface EvaluationOptions extends Partial<AcceptanceSettings>, Pick<ClassifyOptions, "threshold"> {
  /** The built-in codebook of the bills that name none. By default, the model's. */
  readonly codedIn?: Scheme;
  /** Leaves out ids, committees and policy areas. */
  readonly titleOnly?: boolean;
  readonly warn: Warn;
}

export interface MarkedBill extends Mark {
  readonly bill: CodedBill;
  readonly title_key: string;
  /** Whether its title is among the model's training titles. */
  readonly seen: boolean;
  readonly usedContext: boolean;
}

export interface Marking {
  readonly bills: readonly MarkedBill[];
  readonly scoredIn: Codebook;
  readonly hasMinors: boolean;
}

/** Classifies coded bills, and holds each prediction against the bill's codes. */
export function markBills(model: TopicModel, coded: readonly CodedBill[], options: EvaluationOptions): Marking {
  const { warn } = options;
  const codebook = codebookFor(model, coded, warn);
  const read = readCodes(coded, codebook, options);
  if (read.length === 0) throw new InputError("There is no row with a code to evaluate against.");
  const foreign = read.filter(({ foreignScheme }) => foreignScheme !== null).length;
  if (foreign > 0 && foreign < read.length) {
    warn(`The rows mix two codebooks. ${counted(foreign, "row")} not in the model's were scored in legacy majors.`);
  }
  const predictsMinors = model.parameters.calibrations.minor !== null;
  const hasMinors = predictsMinors && read.some(({ codes }) => codes.minor !== null);

  const inputs = read.map(({ bill }) => (options.titleOnly ? { title: bill.title } : bill));
  const predictions = model.classify(inputs, { ...options, explain: hasMinors });
  const seen = model.hasSeen(inputs.map(({ title }) => title));
  const usedContext = model.usesContext(inputs);
  const known = seen.filter(Boolean).length;
  if (known > read.length / 2) {
    warn(
      `The model was trained on the titles of ${counted(known, "bill")} here, so only the score on unseen titles is a fair test.`,
    );
    const { congresses } = model.parameters.training;
    const suspect = read.filter(
      ({ bill }, at) => !seen[at] && congresses.includes(congressOfBillId(bill.bill_id ?? "") ?? bill.congress ?? 0),
    ).length;
    if (suspect > 0) {
      warn(
        `That score may be flattered too: it has ${counted(suspect, "bill")} from Congresses that the model was trained on, whose titles may only be cut short or typed differently here.`,
      );
    }
  }
  const bills = read.map((row, index) =>
    Object.assign(mark(predictions[index], row, codebook.scheme), {
      bill: row.bill,
      title_key: titleKey(row.bill.title),
      seen: seen[index],
      usedContext: usedContext[index],
    }),
  );
  return { bills, hasMinors, scoredIn: foreign === read.length ? BUILT_IN_CODEBOOKS["pap-legacy"] : codebook };
}

/** A model with no stated codebook cannot call a label wrong, only new: such bills stay in, and count against it. */
function codebookFor({ codebook }: TopicModel, coded: readonly CodedBill[], warn: Warn): Codebook {
  if (codebook.name !== null) return codebook;
  const extended = codebookFromLabels(typedLabels(coded), codebook, warn);
  const added = extended.majors.filter(({ code }) => !codebook.majors.some((major) => major.code === code));
  if (added.length > 0) {
    warn(
      `The model never saw ${counted(added.length, "label")} here, such as ${quoted(added[0].code)}. They count as wrong.`,
    );
  }
  return extended;
}
