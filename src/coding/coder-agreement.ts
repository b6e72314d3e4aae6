import { cohensKappa, krippendorffsAlpha, percentAgreement, type Ratings } from "../learn/agreement.ts";
import { type Coding, inForce } from "./coding.ts";
import type { Task } from "./task.ts";

/** Two people's codings of one title, each made without sight of the other. */
export type BlindPair = readonly [Coding, Coding];

export function blindPairs({ codings }: Task): BlindPair[] {
  const standing = inForce(codings).filter(({ action }) => action !== "question");
  return standing.flatMap((second, at) => {
    const isItsFirst = ({ twice, apart, bill_id }: Coding) => twice && (!apart || bill_id === second.bill_id);
    const earlier = second.purpose === "second" ? standing.slice(0, at).filter(isItsFirst) : [];
    const first = earlier.findLast(({ apart }) => apart) ?? earlier.at(-1);
    return first ? [[first, second] as const] : [];
  });
}

function statistics(pairs: readonly Ratings[]) {
  return {
    n: pairs.length,
    percent: percentAgreement(pairs),
    kappa: cohensKappa(pairs),
    alpha: krippendorffsAlpha(pairs),
  };
}

/** "Not codable" counts as one more major. A lone subtopic is left out only if the majors agree, as it then may or may not. */
function agreementOf(pairs: readonly BlindPair[]) {
  const withMinors = pairs.filter(([a, b]) =>
    a.major === b.major ? a.minor !== null && b.minor !== null : a.minor !== null || b.minor !== null,
  );
  return {
    major: statistics(pairs.map((pair) => pair.map(({ major }) => major ?? ""))),
    minor: statistics(withMinors.map((pair) => pair.map(({ major, minor }) => `${major} ${minor}`))),
  };
}

/** Kappa needs each rater to keep to one side. */
function pairsOf(coder: string, pairs: readonly BlindPair[]): BlindPair[] {
  return pairs.flatMap(([a, b]): BlindPair[] => (a.coder === coder ? [[a, b]] : b.coder === coder ? [[b, a]] : []));
}

export function agreementReport(coders: readonly string[], pairs: readonly BlindPair[]) {
  return {
    overall: agreementOf(pairs),
    coders: coders.map((name) => ({ name, ...agreementOf(pairsOf(name, pairs)) })),
    pairs: coders.flatMap((first, at) => {
      const theirs = pairsOf(first, pairs);
      return coders.slice(at + 1).flatMap((second) => {
        const shared = theirs.filter(([, other]) => other.coder === second);
        return shared.length > 0 ? [{ first, second, ...agreementOf(shared) }] : [];
      });
    }),
  };
}
