// Outcomes are 0 or 1. Each measure treats ties as scikit-learn does.

/** Calls `visit` for each distinct score, highest first, with how many of its items are positive and negative. */
export function forEachTie(
  scores: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  visit: (positives: number, negatives: number) => void,
): void {
  const order = bestFirst(scores);
  for (let at = 0; at < order.length;) {
    const start = at;
    let positives = 0;
    do positives += outcomes[order[at++]];
    while (at < order.length && scores[order[at]] === scores[order[start]]);
    visit(positives, at - start - positives);
  }
}

/** Positions from the highest score down. Ties keep their order. */
export function bestFirst(scores: ArrayLike<number>): Int32Array {
  return new Int32Array(scores.length).map((_, index) => index).sort((a, b) => scores[b] - scores[a] || a - b);
}

/** The chance that a positive outranks a negative. NaN unless there are both. */
export function areaUnderCurve(scores: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let above = 0;
  let wins = 0;
  forEachTie(scores, outcomes, (positives, negatives) => {
    wins += negatives * (above + positives / 2);
    above += positives;
  });
  return wins / (above * (scores.length - above));
}

/** NaN when there is no positive. */
export function averagePrecision(scores: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let found = 0;
  let taken = 0;
  let sum = 0;
  forEachTie(scores, outcomes, (positives, negatives) => {
    found += positives;
    taken += positives + negatives;
    sum += (positives * found) / taken;
  });
  return sum / found;
}

export function brierScore(probabilities: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < outcomes.length; index++) sum += (probabilities[index] - outcomes[index]) ** 2;
  return sum / outcomes.length;
}
