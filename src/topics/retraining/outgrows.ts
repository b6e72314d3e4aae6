import { crosswalk } from "../codebooks/crosswalk.ts";
import type { ModelParameters } from "../parameters.ts";
import { twinGroups } from "../training/examples.ts";
import type { HashedCode } from "./set-aside.ts";

/**
 * Whether to train afresh. That draws level with adapting once the team has as many titles as the base, and from there
 * it wins. But it forgets the base, so the team's codes must also teach all that the base could do.
 */
export function outgrows(training: readonly HashedCode[], base: ModelParameters): boolean {
  const sample = training.filter(({ bill }) => !bill.picked);
  if (twinGroups(sample).length < base.titleHashes.length) return false;
  const majors = new Set(
    sample.flatMap(({ codes, foreignScheme }) =>
      (foreignScheme ? crosswalk(codes, foreignScheme) : [codes]).map(({ major }) => major),
    ),
  );
  const withMinor = sample.filter(({ codes }) => codes.minor !== null).length;
  const withContext = sample.filter(({ bill }) => bill.committees || bill.policy_area).length;
  return (
    base.ensemble.labels.every((label) => majors.has(label)) &&
    withMinor >= base.training.bills_with_subtopic &&
    (base.ensemble.contextSvm === null || withContext >= sample.length / 2)
  );
}
