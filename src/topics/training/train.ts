import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import type { Features } from "../../text/learn-vocabulary.ts";
import { Tokenizer } from "../../text/tokenizer.ts";
import { type AcceptanceSettings, acceptanceSettings, DEFAULT_ACCEPTANCE } from "../acceptance.ts";
import type { Bill, CodedBill } from "../bills.ts";
import { MIN_CALIBRATION_TITLES } from "../calibration.ts";
import type { Codebook, Scheme } from "../codebooks/codebook.ts";
import { readCodes } from "../codebooks/read-codes.ts";
import type { Ensemble, ModelParameters } from "../parameters.ts";
import { withoutFormulas } from "../scope/formulas.ts";
import { learnScope } from "../scope/scope.ts";
import { calibrate } from "./calibrate.ts";
import { chooseCodebook } from "./choose-codebook.ts";
import { CrossCheck, type FoldHelp, type FoldResult } from "./cross-check.ts";
import { type Example, twinGroups } from "./examples.ts";
import { fitClassifiers, type Recipe } from "./fit-classifiers.ts";
import { describedBy, hintsFrom } from "./hints.ts";
import { canSettleAlone, settle } from "./settle.ts";
import { reportConflicts, trainingSet } from "./training-set.ts";

export interface TrainingOptions extends Partial<AcceptanceSettings> {
  readonly codebook?: Codebook;
  /** The built-in codebook of the bills that name none. */
  readonly codedIn?: Scheme;
  /** A codebook with the same codes, whose descriptions and examples are learned from but not stored. */
  readonly descriptions?: Codebook;
  readonly base?: ModelParameters;
  /** A model whose scope checks carry over, although nothing else of it does. By default, the base. */
  readonly scopeOf?: ModelParameters;
  /** Recent bills with no codes, from which to learn the subjects and formulas that the coded ones lack. */
  readonly uncoded?: readonly Bill[];
  /** A pap-2014 ensemble to settle split legacy codes with, when too few of the bills are in that codebook. */
  readonly spareJudge: () => Promise<Ensemble>;
  readonly seed?: number;
  readonly features?: Features;
  readonly foldHelp?: FoldHelp;
  readonly warn: Warn;
  readonly onProgress?: (done: number) => void;
}

export interface TrainingReport {
  readonly bills: number;
  readonly titles: number;
  /** Titles that stand under more than one major. */
  readonly conflicting_titles: number;
  /** Bills coded in the other built-in codebook. */
  readonly crosswalked: number;
  /** Of those, the bills whose code had split, so that a model picked among the allowed ones. */
  readonly settled_by_model: number;
  /** Of those, the bills that it moved to another major. */
  readonly moved_by_model: number;
  /** Rows left out because the same bill was also given in the target codebook. */
  readonly superseded: number;
}

export async function train(
  coded: readonly CodedBill[],
  options: TrainingOptions,
): Promise<{ parameters: ModelParameters; report: TrainingReport }> {
  const { base, scopeOf = base, warn, seed = 1 } = options;
  const acceptance = acceptanceSettings(options, base?.acceptance ?? DEFAULT_ACCEPTANCE);
  const codebook = chooseCodebook(coded, options);
  const tokenizer = new Tokenizer();
  const baseLabels = base?.ensemble.labels ?? [];
  const set = trainingSet(readCodes(coded, codebook, options), codebook, { baseLabels, tokenizer, warn });
  const { labels } = set;
  options.onProgress?.(0);
  const uncoded = (options.uncoded ?? []).map(({ title }) => tokenizer.normalise(title));
  const inherited = scopeOf && { scope: scopeOf.scope, vocabulary: scopeOf.ensemble.vocabulary };
  const scope = learnScope(set.bills, uncoded, inherited);
  const unsettled = withoutFormulas(set.bills, scope.formulas);

  const minorBills = unsettled.filter(({ minor }) => minor !== null).length;
  const contextBills = unsettled.filter(({ committees, policy_area }) => committees || policy_area).length;
  const described = options.descriptions ? describedBy(codebook, options.descriptions) : codebook;
  const baseMinorBills = base?.training.bills_with_subtopic ?? 0;
  const withMinors = minorBills + baseMinorBills > 0;
  const bringsFirstMinors = minorBills > 0 && baseMinorBills === 0;
  const hasLearnedHints = base && !options.codebook && !options.descriptions && !bringsFirstMinors;
  const unconverged = new Set<string>();
  const recipe: Recipe = {
    labels,
    base,
    seed,
    features: options.features,
    judge: await judgeFor(unsettled, options),
    hints: hasLearnedHints ? [] : hintsFrom(described, labels, { withMinors, tokenizer }),
    withContext: Boolean(base?.ensemble.contextSvm) || contextBills >= MIN_CALIBRATION_TITLES,
    onUnconverged: (solver) => unconverged.add(solver),
  };
  const bills = settle(unsettled, recipe);
  options.onProgress?.(0);

  // The base model has learned its own titles, so they would flatter any fold.
  const baseTitles = new Set(base?.titleHashes);
  const testable = bills.filter(({ hash }) => !baseTitles.has(hash));
  const { onUnconverged, ...plainRecipe } = recipe;
  const checked = { unsettled, testable, recipe: plainRecipe };
  const check = new CrossCheck(checked);
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const helping = options.foldHelp?.(checked, counter);
  const progress = () =>
    options.onProgress?.((Math.min(counter[0], check.folds.length) + 1) / (check.folds.length + 2));
  const { ensemble, subtopics } = fitClassifiers(bills, recipe);
  progress();
  const results: FoldResult[] = [];
  for (const result of check.run(counter)) {
    results.push(result);
    progress();
  }
  results.push(...((await helping) ?? []));
  const calibrations = calibrate(check.pooled(results), base?.calibrations);

  for (const solver of results.flatMap((result) => result.unconverged)) onUnconverged(solver);
  for (const solver of unconverged) warn(`The ${solver} solver ran out of passes before it converged.`);
  const settled = bills.filter(({ choices }) => choices);
  const congresses = new Set([...(base?.training.congresses ?? []), ...bills.flatMap((bill) => bill.congress ?? [])]);
  return {
    parameters: {
      codebook,
      ensemble: { ...ensemble, contextSvm: calibrations.context && ensemble.contextSvm },
      subtopics,
      calibrations: { ...calibrations, minor: withMinors ? calibrations.minor : null },
      acceptance,
      scope,
      titleHashes: new Float64Array(new Set([...baseTitles, ...bills.map(({ hash }) => hash)])).sort(),
      training: {
        bills: bills.length + (base?.training.bills ?? 0),
        bills_with_subtopic: minorBills + baseMinorBills,
        congresses: [...congresses].sort((a, b) => a - b),
        seed,
        base_bills: base?.training.bills ?? 0,
        calibration_congresses: base?.training.calibration_congresses ?? check.congresses,
      },
    },
    report: {
      bills: bills.length,
      titles: twinGroups(bills).length,
      conflicting_titles: reportConflicts(bills, labels, warn),
      crosswalked: bills.filter(({ crosswalked }) => crosswalked).length,
      settled_by_model: settled.length,
      moved_by_model: settled.filter(({ label, choices }) => label !== choices?.[0].label).length,
      superseded: set.superseded,
    },
  };
}

async function judgeFor(examples: readonly Example[], { base, spareJudge, warn }: TrainingOptions) {
  if (base) return base.ensemble;
  if (canSettleAlone(examples)) return undefined;
  const split = counted(examples.filter(({ choices }) => choices).length, "legacy code");
  warn(`Too few rows are in pap-2014 to learn how to settle ${split} that split, so the shipped model settled them.`);
  return spareJudge();
}
