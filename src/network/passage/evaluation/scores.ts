import { quantileOf } from "../../../learn/moments.ts";
import { seededRandom } from "../../../learn/random.ts";
import { areaUnderCurve, averagePrecision, bestFirst, brierScore } from "../../../learn/ranking.ts";

export const SCORE_NAMES = ["auc", "average_precision", "brier"] as const;

export type ScoreName = (typeof SCORE_NAMES)[number];
/** The first two are NaN unless some bills passed and some did not. */
export type PassageScores = Readonly<Record<ScoreName, number>>;
export type Intervals = Readonly<Record<ScoreName, { readonly low: number; readonly high: number }>>;

const RESAMPLES = 500;

export function byScore<T>(of: (name: ScoreName) => T): Record<ScoreName, T> {
  return Object.fromEntries(SCORE_NAMES.map((name) => [name, of(name)])) as Record<ScoreName, T>;
}

export function scoresOf(probabilities: readonly number[], outcomes: readonly number[]): PassageScores {
  return {
    auc: areaUnderCurve(probabilities, outcomes),
    average_precision: averagePrecision(probabilities, outcomes),
    brier: brierScore(probabilities, outcomes),
  };
}

/**
 * Gives a forecast's scores on each of a fixed series of resamples, so that two forecasts can be compared in pairs.
 * It draws whole clusters, such as a sponsor's bills, which tend to share a fate.
 */
export function resampler(outcomes: readonly number[], clusters: readonly string[], seed: number) {
  const ids = new Map([...new Set(clusters)].map((cluster, id) => [cluster, id]));
  const random = seededRandom(seed);
  const draws = Array.from({ length: RESAMPLES }, () => {
    const times = new Uint16Array(ids.size);
    for (let drawn = 0; drawn < ids.size; drawn++) times[Math.floor(random() * ids.size)]++;
    return times;
  });
  return (probabilities: readonly number[]): PassageScores[] => {
    const ranked = Array.from(bestFirst(probabilities), (at) => ({
      probability: probabilities[at],
      outcome: outcomes[at],
      cluster: ids.get(clusters[at]) as number,
    }));
    return draws.map((times) => repeatedScores(ranked, times));
  };
}

/** `scoresOf` for cases that are ranked already and each count some times, which spares a sort for each resample. */
export function repeatedScores(
  ranked: readonly { probability: number; outcome: number; cluster: number }[],
  times: ArrayLike<number>,
): PassageScores {
  let [found, taken, wins, precisions, errors, tiedPositives, tied] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < ranked.length; at++) {
    const { probability, outcome, cluster } = ranked[at];
    errors += times[cluster] * (probability - outcome) ** 2;
    tiedPositives += times[cluster] * outcome;
    tied += times[cluster];
    if (tied === 0 || ranked[at + 1]?.probability === probability) continue;
    wins += (tied - tiedPositives) * (found + tiedPositives / 2);
    found += tiedPositives;
    taken += tied;
    precisions += (tiedPositives * found) / taken;
    tiedPositives = tied = 0;
  }
  return { auc: wins / (found * (taken - found)), average_precision: precisions / found, brier: errors / taken };
}

/** The middle 95% of the resamples' scores, less those of `rival` on the same resamples. */
export function intervalsOf(resamples: readonly PassageScores[], rival?: readonly PassageScores[]): Intervals {
  return byScore((name) => {
    const values = resamples.map((scores, at) => scores[name] - (rival?.[at][name] ?? 0)).filter(Number.isFinite);
    return { low: quantileOf(values, 0.025), high: quantileOf(values, 0.975) };
  });
}
