import { argMax, marginOf } from "../../learn/arrays.ts";
import type { MarginTrial, Taught } from "../calibration.ts";
import type { Classifiers } from "../parameters.ts";
import { Voter } from "../voter.ts";
import { type Example, twinGroups } from "./examples.ts";

export interface MajorTrial extends MarginTrial {
  readonly agreement: number;
}

/** Tallies the bills that have a subtopic. `margin` is the subtopic's, and infinite where there is only one. */
export interface MinorTrial extends MarginTrial {
  readonly major: MajorTrial;
  readonly taught: Taught;
}

/** How predictions fared on bills that the classifiers were not trained on, one trial a title. */
export interface Trials {
  readonly title: MajorTrial[];
  readonly context: MajorTrial[];
  readonly minor: MinorTrial[];
}

export interface HeldOut {
  /** Without the picked bills. */
  readonly sample: Trials;
  readonly all: Trials;
}

export function runTrials(classifiers: Classifiers, heldOut: readonly Example[]): Trials {
  const voter = new Voter(classifiers);
  const trials: Trials = { title: [], context: [], minor: [] };
  const trialOf = (bills: readonly Example[], label: number): MajorTrial => ({
    margin: marginOf(voter.blend, label),
    agreement: voter.agreementOn(label),
    bills: bills.length,
    right: bills.filter((bill) => bill.label === label).length,
  });

  for (const twins of twinGroups(heldOut)) {
    if (!voter.vote(twins[0].title)) continue;
    const label = argMax(voter.blend);
    trials.title.push(trialOf(twins, label));

    const withMinor = twins.filter(({ minor }) => minor !== null);
    const model = classifiers.subtopics[label];
    if (withMinor.length > 0 && model) {
      const scores = voter.subtopics.score(label, voter.reader);
      const best = argMax(scores);
      trials.minor.push({
        margin: marginOf(scores, best),
        bills: withMinor.length,
        right: withMinor.filter((bill) => bill.label === label && bill.minor === model.minors[best]).length,
        major: trialOf(withMinor, label),
        taught: { titles: model.titles, isSole: model.isSole },
      });
    }

    // Twins nearly always share their context, so the first stands for them all.
    const withContext = twins.filter(({ committees, policy_area }) => committees || policy_area);
    if (withContext.length > 0 && voter.vote(twins[0].title, withContext[0]) && voter.usedContext) {
      trials.context.push(trialOf(withContext, argMax(voter.blend)));
    }
  }
  return trials;
}
