import { Counts } from "../../learn/counts.ts";
import { isTelling, stemOf } from "../../text/word-forms.ts";
import type { Words } from "./prefixes.ts";

/** A phrase is a new subject when this many recent titles have it, and this share, and far more than coded ones. */
const MIN_RECENT_TITLES = 5;
const MIN_RECENT_SHARE = 1 / 4000;
const MIN_RATIO = 20;
/** It stops being new once a team has coded this many titles that have it. */
const CODED_ENOUGH = 5;

/** What a word adds to a phrase: its stem, or null where it breaks one. */
export function phraseStem(word: string): string | null {
  return isTelling(word) ? stemOf(word) : null;
}

/** Stems, and pairs of adjacent stems, that recent titles have and coded ones lack. Both lists are distinct titles. */
export function learnNewPhrases(
  coded: readonly Words[],
  recent: readonly Words[],
  base: { readonly phrases: readonly string[]; knows(phrase: string): boolean } | undefined,
): string[] {
  const recentCounts = countPhrases(recent);
  const common = Math.max(MIN_RECENT_TITLES, MIN_RECENT_SHARE * recent.length);
  const candidates = [...recentCounts.keys()].filter(
    (phrase) => (recentCounts.get(phrase) ?? 0) >= common && !base?.knows(phrase),
  );
  const inherited = base?.phrases ?? [];
  if (candidates.length + inherited.length === 0) return [];
  const codedCounts = countPhrases(coded, new Set([...candidates, ...inherited]));
  const codedWith = (phrase: string) => codedCounts.get(phrase) ?? 0;
  const found = candidates.filter((phrase) => MIN_RATIO * codedWith(phrase) <= (recentCounts.get(phrase) ?? 0));
  const phrases = new Set([...found, ...inherited.filter((phrase) => codedWith(phrase) < CODED_ENOUGH)]);
  return [...phrases].sort();
}

function countPhrases(titles: readonly Words[], wanted?: ReadonlySet<string>): Map<string, number> {
  const stems = new Map<string, string | null>();
  const counts = new Counts<string>();
  for (const title of titles) {
    const phrases = new Set<string>();
    let previous: string | null = null;
    for (const word of title) {
      const stem = stems.getOrInsertComputed(word, phraseStem);
      if (stem !== null) phrases.add(stem);
      if (stem !== null && previous !== null) phrases.add(`${previous} ${stem}`);
      previous = stem;
    }
    for (const phrase of phrases) if (!wanted || wanted.has(phrase)) counts.add(phrase);
  }
  return counts;
}
