import { InputError } from "../../errors/input-error.ts";
import { shuffle } from "../../learn/random.ts";
import { twinGroups } from "../training/examples.ts";
import { type Coder, calibrated, fitted } from "./coders.ts";
import type { CorpusBill } from "./corpus.ts";
import type { Design } from "./design.ts";
import { drawn, randomFor, TEST_SHARE, withNewTitles } from "./samples.ts";
import { score } from "./scoring.ts";

export const CROSS_VALIDATE: Design = {
  defaults: { draws: 1 },
  takes: ["draws", "folds"],
  parts: (_corpus, { folds }) => Array.from({ length: folds }, (_, fold) => fold + 1),
  async run(corpus, settings, { draw, part: fold }) {
    const titles = twinGroups(corpus.bills);
    shuffle(titles, randomFor(settings, draw));
    const isHeld = (at: number) => at % settings.folds === fold - 1;
    const training = titles.filter((_, at) => !isHeld(at)).flat();
    // The folds mix the Congresses, so no bill is older than a test title.
    const coder = await calibrated(
      corpus,
      training.map((bill) => ({ ...bill, congress: null })),
      settings,
    );
    return [{ condition: { fold }, ...score(corpus, coder, titles.filter((_, at) => isHeld(at)).flat()) }];
  },
};

/** Bills of no known Congress are left out, since they may be later ones. */
export const FORWARD: Design = {
  defaults: { draws: 1 },
  takes: [],
  parts({ bills }) {
    const congresses = [...new Set(bills.flatMap(({ congress }) => congress ?? []))].sort((a, b) => a - b);
    const canBeLearned = (test: number) =>
      new Set(bills.flatMap(({ congress, label }) => (congress !== null && congress < test ? label : []))).size > 1;
    const tested = congresses.filter(canBeLearned);
    if (tested.length > 0) return tested;
    throw new InputError(
      `A forward test needs bills of two Congresses or more, and these have ${congresses.length}. ` +
        "Give ids such as 119-HR-1, or a column named congress.",
    );
  },
  async run(corpus, settings, { part: congress }) {
    const training = corpus.bills.filter((bill) => bill.congress !== null && bill.congress < congress);
    const all = corpus.bills.filter((bill) => bill.congress === congress);
    const coder = await calibrated(corpus, training, settings);
    return Object.entries({ all, new: withNewTitles(all, training) })
      .filter(([, test]) => test.length > 0)
      .map(([titles, test]) => ({ condition: { congress, titles }, ...score(corpus, coder, test) }));
  },
};

const ROUNDS = 8;
const MAX_TEST = 5000;
/** The coded titles are at most half of the pool, or both ways of choosing would end with the same ones. */
const POOL_TO_CODED = { least: 2, most: 5 };

/** Both ways start from the same random batch, and add one of its size in each round. */
export const ACTIVE: Design = {
  defaults: { sizes: [500], draws: 10 },
  takes: ["draws", "sizes"],
  parts({ bills }, { sizes }) {
    if (sizes.length > 1) throw new InputError("This experiment takes one size: the titles coded in each round.");
    const pool = twinGroups(bills).length * (1 - TEST_SHARE);
    return [Math.min(sizes[0], Math.floor(pool / (ROUNDS * POOL_TO_CODED.least)))];
  },
  async run(corpus, settings, { draw, part: batch }) {
    const bills = drawn(corpus, false, randomFor(settings, draw));
    const test = bills.splice(0, Math.min(MAX_TEST, Math.floor(TEST_SHARE * bills.length)));
    const pool = bills.slice(0, batch * ROUNDS * POOL_TO_CODED.most);
    const orders = { random: (_: Coder, rest: CorpusBill[]) => rest, "low agreement": asTheQueueDoes };
    return Object.entries(orders).flatMap(([order, ordered]) => {
      let [coded, rest]: CorpusBill[][] = [[], pool];
      return Array.from({ length: ROUNDS }, (_, round) => {
        coded = [...coded, ...rest.slice(0, batch)];
        const coder = fitted(corpus, coded, settings);
        if (round < ROUNDS - 1) rest = ordered(coder, rest.slice(batch));
        return { condition: { coded: coded.length, order }, ...score(corpus, coder, test) };
      });
    });
  },
};

/** Fewest votes first, and then the least sure. */
function asTheQueueDoes(coder: Coder, bills: readonly CorpusBill[]): CorpusBill[] {
  return bills
    .map((bill) => {
      const { predicted, votes, sureness } = coder.answer(bill);
      const agreement = Object.values(votes).filter((vote) => vote !== null && vote === predicted).length;
      return { bill, agreement, sureness };
    })
    .sort((a, b) => a.agreement - b.agreement || a.sureness - b.sureness)
    .map(({ bill }) => bill);
}
