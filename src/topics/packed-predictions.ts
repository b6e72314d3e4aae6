import { REVIEW_REASONS, type ReviewReason } from "./acceptance.ts";
import { CONFIDENCE_STEPS } from "./calibration.ts";
import type { Codebook, Topic } from "./codebooks/codebook.ts";
import type { Prediction } from "./prediction.ts";

const WIDTH = 10;
const NONE = -1;

/** Predictions as numbers, which cross between threads far faster than objects do. */
export class PredictionPacker {
  readonly #majors: Codebook["majors"];
  readonly #positions: Map<string | null, number>;
  /** By the position of their major. */
  readonly #minorPositions: Map<string | null, number>[];

  constructor({ majors }: Codebook) {
    const positionsOf = (topics: readonly Topic[]) =>
      new Map<string | null, number>(topics.map(({ code }, at) => [code, at]));
    this.#majors = majors;
    this.#positions = positionsOf(majors);
    this.#minorPositions = majors.map(({ minors }) => positionsOf(minors));
  }

  pack(predictions: readonly Prediction[]): Int32Array<ArrayBuffer> {
    const packed = new Int32Array(WIDTH * predictions.length);
    const positionOf = (major: string | null) => this.#positions.get(major) ?? NONE;
    let at = 0;
    for (const prediction of predictions) {
      const major = positionOf(prediction.predicted_major);
      packed[at++] = major;
      packed[at++] = this.#minorPositions[major]?.get(prediction.predicted_minor) ?? NONE;
      packed[at++] = Math.round(CONFIDENCE_STEPS * prediction.confidence);
      packed[at++] = Math.round(CONFIDENCE_STEPS * (prediction.minor_confidence ?? NONE));
      packed[at++] = prediction.agreement;
      packed[at++] = REVIEW_REASONS.indexOf(prediction.reason as ReviewReason);
      packed[at++] = positionOf(prediction.vote_svm);
      packed[at++] = positionOf(prediction.vote_maxent);
      packed[at++] = positionOf(prediction.vote_naive_bayes);
      packed[at++] = positionOf(prediction.vote_char_ngram);
    }
    return packed;
  }

  unpack(packed: Int32Array): Prediction[] {
    const majors = this.#majors;
    const codeAt = (at: number) => (packed[at] === NONE ? null : majors[packed[at]].code);
    const predictions: Prediction[] = [];
    for (let at = 0; at < packed.length; at += WIDTH) {
      const major = packed[at] === NONE ? null : majors[packed[at]];
      const minor = major && packed[at + 1] !== NONE ? major.minors[packed[at + 1]] : null;
      const reason = packed[at + 5] === NONE ? null : REVIEW_REASONS[packed[at + 5]];
      predictions.push({
        predicted_major: major?.code ?? null,
        predicted_major_name: major?.name ?? null,
        predicted_minor: minor?.code ?? null,
        predicted_minor_name: minor?.name ?? null,
        confidence: packed[at + 2] / CONFIDENCE_STEPS,
        minor_confidence: packed[at + 3] < 0 ? null : packed[at + 3] / CONFIDENCE_STEPS,
        agreement: packed[at + 4],
        decision: reason === null ? "accept" : "review",
        reason,
        vote_svm: codeAt(at + 6),
        vote_maxent: codeAt(at + 7),
        vote_naive_bayes: codeAt(at + 8),
        vote_char_ngram: codeAt(at + 9),
      });
    }
    return predictions;
  }
}
