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
  options: FitOptions & { readonly base?: Classifiers },
): (SubtopicModel | null)[] {
  const { base } = options;
  if (lessons.length === 0 && !base) return labels.map(() => null);
  const reader = new FeatureReader(vocabulary);
  const fromBase = new Int32Array(base?.ensemble.vocabulary.wordScales.length ?? 0);
  if (base) {
    const origins = featureOrigins(vocabulary, base.ensemble.vocabulary).words;
    for (let feature = 0; feature < origins.length; feature++) {
      if (origins[feature] >= 0) fromBase[origins[feature]] = feature;
    }
  }
  const byLabel = labels.map((): Lesson[] => []);
  for (const lesson of lessons) byLabel[lesson.label].push(lesson);
  return labels.map((major, label) => {
    const earlier = base?.subtopics[base.ensemble.labels.indexOf(major)];
    const carried = earlier ? { ...earlier, features: earlier.features.map((feature) => fromBase[feature]) } : null;
    return byLabel[label].length === 0 ? carried : fitOneMajor(byLabel[label], reader, carried, options);
  });
}

function fitOneMajor(
  lessons: readonly Lesson[],
  reader: FeatureReader,
  earlier: SubtopicModel | null,
  options: FitOptions,
): SubtopicModel {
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
