import { originsIn, relaid } from "../../learn/relaid.ts";
import { SparseRowsBuilder, SparseVector } from "../../learn/sparse.ts";
import { fitSvm } from "../../learn/svm.ts";
import { FeatureReader } from "../../text/feature-reader.ts";
import { featureOrigins } from "../../text/vocabulary.ts";
import { compareCodes } from "../codebooks/codebook.ts";
import type { Classifiers, Ensemble, SubtopicModel } from "../parameters.ts";
import type { Lesson } from "./examples.ts";
import { type FitOptions, finished } from "./fit-ensemble.ts";

const COST = 0.6;

/** One SVM for each major, over the subtopics that the lessons or the base have under it. */
export function fitSubtopics(
  lessons: readonly Lesson[],
  { labels, vocabulary }: Ensemble,
  options: FitOptions & { readonly base?: Classifiers; readonly hints: readonly Lesson[] },
): (SubtopicModel | null)[] {
  const { base, hints } = options;
  if (lessons.length === 0 && !base) return labels.map(() => null);
  const reader = new FeatureReader(vocabulary);
  const fromBase = new Int32Array(base?.ensemble.vocabulary.wordScales.length ?? 0);
  if (base) {
    const origins = featureOrigins(vocabulary, base.ensemble.vocabulary).words;
    for (let feature = 0; feature < origins.length; feature++) {
      if (origins[feature] >= 0) fromBase[origins[feature]] = feature;
    }
  }
  return labels.map((major, label) => {
    const earlier = base?.subtopics[base.ensemble.labels.indexOf(major)];
    const carried = earlier ? { ...earlier, features: earlier.features.map((feature) => fromBase[feature]) } : null;
    const [coded, hinted] = [lessons, hints].map((some) => some.filter((lesson) => lesson.label === label));
    if (coded.length + hinted.length === 0) return carried;
    const model = fitOneMajor([...coded, ...hinted], reader, carried, options);
    // The hints name every subtopic of a stated codebook.
    const isSole = model.minors.length === 1 && (hinted.length > 0 || Boolean(carried?.isSole));
    return { ...model, titles: coded.length + (carried?.titles ?? 0), isSole };
  });
}

function fitOneMajor(
  lessons: readonly Lesson[],
  reader: FeatureReader,
  earlier: SubtopicModel | null,
  options: FitOptions,
): Omit<SubtopicModel, "titles" | "isSole"> {
  const taught = lessons.map(({ minor }) => minor as string);
  const minors = [...new Set([...(earlier?.minors ?? []), ...taught])].sort(compareCodes);
  // Only its positions matter: they number the features in order of first sight.
  const features = new SparseVector();
  for (const feature of earlier?.features ?? []) features.add(feature, 0);
  const rows = new SparseRowsBuilder();
  const { words } = reader;
  for (const { title } of lessons) {
    reader.read(title);
    for (let entry = 0; entry < words.count; entry++)
      rows.add(features.add(words.features[entry], 0), reader.wordValue(entry));
    rows.endRow();
  }
  const origins = Array.from({ length: features.count }, (_, at) => (at < (earlier?.features.length ?? 0) ? at : -1));
  const fit = fitSvm(
    {
      rows: rows.build(features.count),
      classCount: minors.length,
      labels: new Int32Array(originsIn(minors, taught)),
      importance: new Float32Array(lessons.map(({ importance }) => importance)),
    },
    {
      cost: COST,
      seed: options.seed,
      start: earlier ? relaid(earlier.svm, origins, originsIn(earlier.minors, minors)) : undefined,
    },
  );
  return { minors, features: features.features.slice(0, features.count), svm: finished(fit, "subtopic svm", options) };
}
