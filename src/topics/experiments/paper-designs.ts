import { twinGroups } from "../training/examples.ts";
import { calibrated, fitted } from "./coders.ts";
import type { Corpus } from "./corpus.ts";
import type { Design, ExperimentSettings } from "./design.ts";
import {
  drawn,
  randomFor,
  stratifiedSplit,
  TEST_SHARE,
  TEST_TITLES_A_TOPIC,
  takeByTopic,
  withNewTitles,
} from "./samples.ts";
import { score } from "./scoring.ts";

// The studies of Collingwood and Wilkerson, "Tradeoffs in accuracy and efficiency in supervised learning methods" (2012).

const MAX_RANDOM_TEST = 8000;

/** Past the size that takes all of the largest topic, a larger one would draw the same bills. */
function usefulSizes(corpus: Corpus, settings: ExperimentSettings): number[] {
  const bills = drawn(corpus, settings.keepRepeats, randomFor(settings, 0));
  const trained = settings.sizes.map((size) => stratifiedSplit(bills, size).training.length);
  return settings.sizes.filter((_, at) => at === 0 || trained[at] > trained[at - 1]);
}

export const LEARNING_CURVE: Design = {
  defaults: { sizes: [100, 200, 400, 1000], draws: 100 },
  takes: ["draws", "sizes", "keepRepeats"],
  parts: usefulSizes,
  async run(corpus, settings, { draw, part: size }) {
    const { training, test } = stratifiedSplit(drawn(corpus, settings.keepRepeats, randomFor(settings, draw)), size);
    return [{ condition: { size }, ...score(corpus, fitted(corpus, training, settings), test) }];
  },
};

export const DUPLICATES: Design = {
  defaults: { sizes: [400], draws: 100 },
  takes: ["draws", "sizes"],
  parts: usefulSizes,
  async run(corpus, settings, { draw, part: size }) {
    const [without, kept] = [false, true].map((keepRepeats) => {
      const { training, test } = stratifiedSplit(drawn(corpus, keepRepeats, randomFor(settings, draw)), size);
      return { coder: fitted(corpus, training, settings), test };
    });
    const conditions = {
      removed: without,
      kept,
      "kept, new titles only": { coder: kept.coder, test: withNewTitles(kept.test, kept.coder.training) },
    };
    return Object.entries(conditions)
      .filter(([, { test }]) => test.length > 0)
      .map(([repeats, { coder, test }]) => ({ condition: { size, repeats }, ...score(corpus, coder, test) }));
  },
};

/** Each way of sampling is tested on both, since the mix of the test titles moves accuracy too. */
export const SAMPLING: Design = {
  defaults: { sizes: [400], draws: 100 },
  takes: ["draws", "sizes", "keepRepeats"],
  parts: usefulSizes,
  async run(corpus, settings, { draw, part: size }) {
    const bills = drawn(corpus, settings.keepRepeats, randomFor(settings, draw));
    const testCount = Math.round(TEST_SHARE * bills.length);
    const [held, pool] = [bills.slice(0, testCount), bills.slice(testCount)];
    const stratified = takeByTopic(pool, () => size).taken;
    const tests = {
      stratified: takeByTopic(held, () => TEST_TITLES_A_TOPIC).taken,
      random: held.slice(0, MAX_RANDOM_TEST),
    };
    return Object.entries({ stratified, random: pool.slice(0, stratified.length) }).flatMap(([training, sample]) => {
      const coder = fitted(corpus, sample, settings);
      return Object.entries(tests).map(([test, titles]) => ({
        condition: { size, training, test },
        ...score(corpus, coder, titles),
      }));
    });
  },
};

export const AGREEMENT: Design = {
  defaults: { sizes: [20_000], draws: 10 },
  takes: ["draws", "sizes", "keepRepeats"],
  parts({ bills }, { sizes, keepRepeats }) {
    const most = Math.floor((keepRepeats ? bills : twinGroups(bills)).length * (1 - TEST_SHARE));
    return [...new Set(sizes.map((size) => Math.min(size, most)))];
  },
  async run(corpus, settings, { draw, part: size }) {
    const bills = drawn(corpus, settings.keepRepeats, randomFor(settings, draw));
    // The test titles are a random sample, so the threshold is set on one too, and not on a later Congress.
    const training = bills.slice(0, size).map((bill) => ({ ...bill, congress: null }));
    return [
      {
        condition: { size },
        ...score(corpus, await calibrated(corpus, training, settings), bills.slice(size, 2 * size)),
      },
    ];
  },
};
