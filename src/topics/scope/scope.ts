import { Counts } from "../../learn/counts.ts";
import { PairTable } from "../../text/pair-table.ts";
import { positionsOf, type Vocabulary } from "../../text/vocabulary.ts";
import { learnFormulas, tellsTopic } from "./formulas.ts";
import { learnNewPhrases } from "./new-phrases.ts";
import { learnOddWords } from "./odd-words.ts";
import { learnOpenings } from "./openings.ts";
import { PrefixSet } from "./prefixes.ts";

/** Titles shorter than all but this share of the training titles are unusual. */
const SHORT_SHARE = 0.002;
const MIN_BILLS_A_MEASURE = 10;

/** What a model's training titles look like. Its calibration says nothing of titles that look otherwise. */
export interface Scope {
  /** Null when any opening will do. */
  readonly openings: readonly string[] | null;
  readonly oddWords: readonly string[];
  readonly minWords: number;
  /** The kinds of measure coded; empty when the ids did not tell. */
  readonly measures: readonly string[];
  readonly formulas: readonly string[];
  readonly newPhrases: readonly string[];
}

/** All titles are normalised. `recent` are titles with no code. */
export function learnScope(
  coded: readonly { readonly title: string; readonly label: number; readonly measure: string | null }[],
  recent: readonly string[],
  base: { readonly scope: Scope; readonly vocabulary: Vocabulary } | undefined,
): Scope {
  const distinctWords = (titles: readonly string[]) => [...new Set(titles)].map((title) => title.split(" "));
  const codedTitles = distinctWords(coded.map(({ title }) => title));
  const recentTitles = distinctWords(recent);
  const openings = learnOpenings(codedTitles, base?.scope.openings);
  const familiar = openings && new PrefixSet(openings);
  const isFamiliar = (title: readonly string[]) => !familiar || familiar.match(title) > 0;
  const lengths = new Int32Array(codedTitles.map((title) => title.length)).sort();
  const formulas = learnFormulas(recentTitles.filter((title) => !isFamiliar(title)));
  return {
    openings,
    oddWords: openings ? learnOddWords(codedTitles, base?.scope.oddWords) : [],
    minWords: Math.min(lengths[Math.floor(SHORT_SHARE * lengths.length)], base?.scope.minWords ?? Infinity),
    measures: learnMeasures(coded, base?.scope.measures),
    formulas: [...new Set([...(base?.scope.formulas ?? []), ...formulas])]
      .filter((formula) => !tellsTopic(formula, coded))
      .sort(),
    // Titles with an unfamiliar opening go to review anyway, and their wording is no subject.
    newPhrases: learnNewPhrases(
      codedTitles,
      recentTitles.filter(isFamiliar),
      base && { phrases: base.scope.newPhrases, knows: phrasesOf(base.vocabulary) },
    ),
  };
}

function learnMeasures(coded: readonly { readonly measure: string | null }[], base: readonly string[] | undefined) {
  const counts = Counts.from(coded.map(({ measure }) => measure));
  // Bills whose ids tell nothing may be of any kind.
  if (base ? base.length === 0 : counts.of(null) > coded.length / 2) return [];
  const own = [...counts].flatMap(([measure, count]) => (measure && count >= MIN_BILLS_A_MEASURE ? [measure] : []));
  return [...new Set([...(base ?? []), ...own])].sort();
}

/** Whether a vocabulary has a stem, or a pair of them with a space between. */
export function phrasesOf(vocabulary: Vocabulary): (phrase: string) => boolean {
  const stems = positionsOf(vocabulary.stems);
  const pairs = new PairTable(vocabulary.pairs);
  return (phrase) => {
    const [first, second] = phrase.split(" ").map((stem) => stems.get(stem) ?? -1);
    return second === undefined ? first >= 0 : pairs.find(first, second) >= 0;
  };
}
