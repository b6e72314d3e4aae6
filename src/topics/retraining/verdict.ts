import { counted } from "../../errors/wording.ts";
import { differenceLowerBound, paired } from "../../learn/paired-difference.ts";
import { mark } from "../evaluation/marks.ts";
import type { TopicModel } from "../topic-model.ts";
import { beatsGuessing, commonestMajor } from "./beats-guessing.ts";
import { limitFor } from "./limit.ts";
import type { Comparison } from "./outcome.ts";
import type { Split } from "./set-aside.ts";

export interface Verdict {
  readonly outcome: "promoted" | "rejected";
  readonly reason: string;
  readonly scores: Comparison;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const points = (difference: number) => `${difference > 0 ? "+" : ""}${(100 * difference).toFixed(2)}`;
const accuracyOf = (rights: readonly boolean[]) => rights.filter(Boolean).length / rights.length;

export function verdictOn(candidate: TopicModel, live: TopicModel | null, { test, blindOnly }: Split): Verdict {
  const marksOf = (model: TopicModel) =>
    model
      .classify(test.map(({ bill }) => bill))
      .map((prediction, index) => mark(prediction, test[index], candidate.codebook.scheme));
  const marks = marksOf(candidate);
  const rights = marks.map(({ right }) => right);
  const liveMarks = live && marksOf(live);
  const liveRights = liveMarks?.map(({ right }) => right) ?? null;
  const counts = liveRights && paired(rights, liveRights);
  const scores: Comparison = {
    titles: test.length,
    blind_only: blindOnly,
    candidate_accuracy: accuracyOf(rights),
    live_accuracy: liveRights && accuracyOf(liveRights),
    difference: counts && (counts.wins - counts.losses) / counts.trials,
    lower_bound: counts && differenceLowerBound(counts),
  };

  const { major, share } = commonestMajor(marks);
  const guessing = `the ${percent(share)} of always answering topic ${major}`;
  const verdict = (isPromoted: boolean, why: string): Verdict => ({
    outcome: isPromoted ? "promoted" : "rejected",
    reason: `${inWords(scores)} ${why}`,
    scores,
  });
  if (!beatsGuessing(marks)) {
    return verdict(false, `That does not clearly beat ${guessing}: check the codes, or code a wider mix of topics.`);
  }
  if (liveMarks === null || scores.lower_bound === null) {
    return verdict(true, `No model was live, and it clearly beats ${guessing}.`);
  }
  const { difference, because } = limitFor(marks, liveMarks);
  const isAbove = scores.lower_bound > difference;
  return verdict(
    isAbove,
    `The 90% lower bound on the difference is ${points(scores.lower_bound)} points, which is ${isAbove ? "" : "not "}` +
      `above the limit of ${points(difference)}${because ? ` for a candidate that ${because}` : ""}.`,
  );
}

function inWords({ titles, blind_only, candidate_accuracy, live_accuracy }: Comparison): string {
  const against = live_accuracy === null ? "" : ` and the live model ${percent(live_accuracy)}`;
  const tested = counted(titles, blind_only ? "blind-coded held-out title" : "held-out title");
  return `On ${tested} the candidate scored ${percent(candidate_accuracy)}${against}.`;
}
