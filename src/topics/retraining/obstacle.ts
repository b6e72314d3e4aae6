import { counted, grouped } from "../../errors/wording.ts";
import { MAX_LABELS } from "../training/training-set.ts";
import { type HashedCode, MIN_TEST_TITLES, ONE_IN, type Split } from "./set-aside.ts";

const majorsIn = (some: readonly HashedCode[]) => new Set(some.map(({ codes }) => codes.major)).size;

/** Why the codes can give no verdict, or null when they can. */
export function obstacleIn({ training, test, seen }: Split): string | null {
  if (test.length < MIN_TEST_TITLES) {
    const more = 50 * Math.ceil(((MIN_TEST_TITLES - test.length) * ONE_IN) / 50);
    const lost = seen === 0 ? "none was" : `${grouped(seen)} more ${seen === 1 ? "was" : "were"}`;
    return (
      `The test has ${counted(test.length, "held-out title")} and needs ${MIN_TEST_TITLES}; ${lost} left out for ` +
      `being in a model's training. Code about ${grouped(more)} more bills with new titles.`
    );
  }
  const majors = majorsIn(training);
  if (majors < 2 || majorsIn(test) < 2) {
    return "Training and testing each need bills of at least two topics. Code bills of other topics too.";
  }
  return majors > MAX_LABELS ? `The codes have ${counted(majors, "major")}, and a model takes ${MAX_LABELS}.` : null;
}
