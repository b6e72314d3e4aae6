import { InputError } from "../errors/input-error.ts";
import { quoted } from "../errors/wording.ts";
import type { BillColumnOptions } from "../formats/bills/bill-table.ts";
import { loadCodebook } from "../formats/codebooks/codebook-file.ts";
import type { AcceptanceSettings } from "../topics/acceptance.ts";
import type { Bill, CodedBill } from "../topics/bills.ts";
import type { Codebook, Scheme } from "../topics/codebooks/codebook.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { type TrainingReport, train } from "../topics/training/train.ts";
import { type BillSource, billsFrom } from "./bill-source.ts";
import { loadTopicModel } from "./models.ts";
import { type Reporting, warnerOf } from "./reporting.ts";
import { foldHelp } from "./threads/fold-help.ts";
import { ThreadedModel } from "./threads/threaded-model.ts";

export interface TrainOptions extends Partial<AcceptanceSettings>, BillColumnOptions, Reporting {
  /** A built-in codebook's name, a table's path, or a codebook. By default the base model's, or the bills' own. */
  readonly codebook?: string | Codebook;
  /** The built-in codebook of the bills that name none, when it is not the one to train for. */
  readonly codedIn?: Scheme;
  /** A codebook with the same codes, whose descriptions and examples are learned from but not stored. */
  readonly descriptions?: string | Codebook;
  /** A model, or its path, to continue from. `shipped` is the shipped one. */
  readonly base?: string | TopicModel;
  /** Recent bills with no codes, from which to learn the subjects and formulas that the coded ones lack. */
  readonly uncoded?: BillSource<Bill>;
  readonly seed?: number;
}

/** Trains and calibrates a model on coded bills, or on the tables at some paths. */
export async function trainTopicModel(
  source: BillSource<CodedBill>,
  options: TrainOptions = {},
): Promise<{ model: TopicModel; report: TrainingReport }> {
  const { seed = 1, base } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 31) {
    throw new InputError(`The seed must be a whole number from 0 to ${2 ** 31 - 1}, not ${quoted(String(seed))}.`);
  }
  const warn = warnerOf(options);
  const codebookOf = (given?: string | Codebook) => (typeof given === "string" ? loadCodebook(given) : given);
  const baseModel = typeof base === "string" ? await loadTopicModel(base) : base;
  const settings = {
    ...options,
    warn,
    codebook: await codebookOf(options.codebook),
    descriptions: await codebookOf(options.descriptions),
    base: baseModel?.parameters,
    uncoded: await billsFrom(options.uncoded ?? [], { coded: false, warn }),
    foldHelp,
    spareJudge: async () => (await loadTopicModel()).parameters.ensemble,
  };
  const { parameters, report } = await train(await billsFrom(source, { ...options, coded: true, warn }), settings);
  const model = new ThreadedModel(parameters);
  const { warning } = model.acceptance();
  if (warning) warn(warning);
  return { model, report };
}
