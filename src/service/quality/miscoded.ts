import { humanCodeOf } from "../../coding/human-codes.ts";
import { type CodedTwin, FOLDS, foldOf, isOpenToDoubt, type Suspect, suspectAmong } from "../../coding/suspects.ts";
import { filterTerms } from "../../coding/terms.ts";
import { counted } from "../../errors/wording.ts";
import { readModelFile } from "../../formats/models/model-file.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { pagesOf, removeWhere, valuesOf } from "../../store/documents.ts";
import type { JobResult, ProjectCodebook } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Prediction } from "../../topics/prediction.ts";
import type { HumanCode } from "../../topics/retraining/outcome.ts";
import { TopicModel } from "../../topics/topic-model.ts";
import { train } from "../../topics/training/train.ts";
import type { Context } from "../context.ts";
import { baseModelOf } from "../models/retraining.ts";
import { codebookOf } from "../project.ts";

const MAX_SUSPECTS = 5000;
/** Models of fewer titles are sure of nothing, and of more take longer than they gain. */
const FOLD_TITLES = { min: 1000, max: 60_000 };

interface CodedTitle {
  readonly key: string;
  readonly code: HumanCode;
  readonly twins: CodedTwin[];
  prediction?: Prediction;
}

/** Replaces the list of titles that are probably miscoded. */
export async function findMiscoded(context: Context, progress: Progress): Promise<JobResult> {
  const { store } = context;
  const codebook = await codebookOf(store);
  const titles = await codedTitles(store, codebook, () => progress(0));
  const live = await context.live.refresh();
  const { base } = await baseModelOf(context, live.version, codebook);
  for (const model of [live.model, base && new TopicModel(base)]) if (model) predictUnseen(model, titles);
  await predictByFolds(context, codebook, titles, progress);

  const found = titles.flatMap(({ key, twins, prediction }) => suspectAmong(key, twins, prediction) ?? []);
  const certainty = ({ kind, model }: Suspect) => Number(kind === "two_codes") + (model?.confidence ?? 0);
  const suspects = found.sort((a, b) => certainty(b) - certainty(a)).slice(0, MAX_SUSPECTS);
  progress(0.95);
  await removeWhere(store.suspects, []);
  await store.suspects.swap(suspects.map((after) => ({ after })));
  const unjudged = titles.filter(({ prediction }) => !prediction).length;
  return {
    outcome: "searched",
    message:
      `Of ${counted(titles.length, "coded title")}, ${found.length} may be miscoded.` +
      (unjudged > 0 ? ` For ${counted(unjudged, "title")}, no model that had not seen them could be made.` : ""),
    details: { titles: titles.length, suspects: found.length, listed: suspects.length, unjudged },
  };
}

async function codedTitles(store: Store, { name }: ProjectCodebook, onPage: () => void): Promise<CodedTitle[]> {
  const titles = new Map<string, CodedTitle>();
  for await (const page of pagesOf(store.bills, filterTerms({ by_person: true }))) {
    onPage();
    for (const bill of valuesOf(page).filter(isOpenToDoubt)) {
      const { title_key: key, bill_id, major, minor, codebook, decided_by } = bill;
      const title = titles.getOrInsertComputed(key, () => ({
        key,
        code: humanCodeOf(bill, name) as HumanCode,
        twins: [],
      }));
      title.twins.push({ bill_id, major, minor, codebook, decided_by });
    }
  }
  return [...titles.values()];
}

function predictUnseen(model: TopicModel, titles: readonly CodedTitle[]): void {
  const open = titles.filter(({ prediction }) => !prediction);
  const seen = model.hasSeen(open.map(({ code }) => code.title));
  for (const [at, title] of open.entries()) if (!seen[at]) [title.prediction] = model.classify([title.code]);
}

/** For the titles that even the base model has learned, each fold is judged by a model of the others. */
async function predictByFolds(
  context: Context,
  codebook: ProjectCodebook,
  titles: readonly CodedTitle[],
  progress: Progress,
) {
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = titles.filter(({ key, prediction }) => !prediction && foldOf(key) === fold);
    const others = titles.filter(({ key }) => foldOf(key) !== fold).slice(-FOLD_TITLES.max);
    const hasTopics = new Set(others.map(({ code }) => code.major)).size > 1;
    if (held.length === 0 || others.length < FOLD_TITLES.min || !hasTopics) continue;
    const { parameters } = await train(
      others.map(({ code }) => ({ ...code, minor: null })),
      {
        codebook,
        spareJudge: async () => (await readModelFile(context.shippedModel)).ensemble,
        warn: () => {},
        onProgress: (done) => progress(0.1 + (0.8 * (fold + done)) / FOLDS),
      },
    );
    predictUnseen(new TopicModel(parameters), held);
  }
}
