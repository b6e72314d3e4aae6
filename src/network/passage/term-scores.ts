import type { Filing } from "./docket.ts";
import { standingOf, TERM_LISTS, type TermList, traitsOf } from "./term-lists.ts";
import { fitSlopes, learnTerms, scoreOf, type Terms, termReader } from "./term-scorer.ts";

interface View {
  readonly list: TermList;
  readonly controls: (bill: Filing) => string[];
  readonly cost: number;
}

/** Without the controls, the words that the minority happens to favour would look hopeless when it takes the House. */
const VIEWS = {
  title: { list: "words", controls: standingOf, cost: 1 },
  titleInCommittee: {
    list: "words",
    controls: (bill) => [...standingOf(bill), ...TERM_LISTS.committees(bill)],
    cost: 0.5,
  },
  topic: { list: "topics", controls: standingOf, cost: 0.2 },
  committee: { list: "committees", controls: standingOf, cost: 0.2 },
  standing: { list: "traitsInCommittee", controls: traitsOf, cost: 0.3 },
  /** Whether a bill that passed the House became law. */
  law: { list: "words", controls: () => [], cost: 1 },
} satisfies Record<string, View>;

type ViewName = keyof typeof VIEWS;

export type TermScores = Readonly<Record<ViewName, number>>;

export interface TermModels {
  readonly lists: Readonly<Record<TermList, Terms>>;
  readonly slopes: Readonly<Record<ViewName, Float32Array>>;
}

export interface JudgedFiling {
  readonly filing: Filing;
  readonly congress: number;
  readonly fold: number;
  readonly importance: number;
  /** Null if the records do not say. */
  readonly passed: boolean | null;
  /** Null unless it passed, in a Congress whose laws are all recorded. */
  readonly enacted: boolean | null;
}

function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  to: (value: From, key: Key) => To,
) {
  const mapped = {} as Record<Key, To>;
  for (const key in record) mapped[key] = to(record[key], key);
  return mapped;
}

/** `scores` are held out, one for each bill. */
export function fitTermModels(
  bills: readonly JudgedFiling[],
  seed: number,
): { models: TermModels; scores: TermScores[] } {
  const filings = bills.map(({ filing }) => filing);
  const learned = mapValues(TERM_LISTS, (listOf) => learnTerms(filings, listOf));
  const scores = bills.map(() => mapValues(VIEWS, () => Number.NaN));
  const slopes = mapValues(VIEWS, ({ list, controls, cost }: View, view) => {
    const judged = [...bills.keys()].filter((at) => (view === "law" ? bills[at].enacted : bills[at].passed) !== null);
    const examples = judged.map((at) => {
      const { filing, congress, fold, importance, passed, enacted } = bills[at];
      const outcome = Number(view === "law" ? enacted : passed);
      return {
        vector: learned[list].vectors[at],
        controls: [`congress ${congress}`, ...controls(filing)],
        outcome,
        importance,
        fold,
      };
    });
    const fit = fitSlopes(learned[list].terms, examples, { cost, seed });
    for (const [row, at] of judged.entries()) scores[at][view] = fit.heldOutScores[row];
    return fit.slopes;
  });
  return { models: { lists: mapValues(learned, ({ terms }) => terms), slopes }, scores };
}

export interface TermReading {
  readonly scores: TermScores;
  /** The words and pairs that move the title's score most, upward if `sign` is 1 and downward if it is -1. */
  tellingWords(sign: number): string[];
}

export function termReaderOf({ lists, slopes }: TermModels): (bill: Filing) => TermReading {
  const readers = mapValues(lists, termReader);
  return (bill) => {
    const vectors = mapValues(readers, (read, list) => read(TERM_LISTS[list](bill)));
    const { ids, values } = vectors.words;
    return {
      scores: mapValues(VIEWS, ({ list }, view) => scoreOf(vectors[list], slopes[view])),
      tellingWords: (sign) =>
        ids
          .map((id, entry) => ({ id, push: sign * values[entry] * slopes.title[id] }))
          .filter(({ push }) => push > 0)
          .sort((a, b) => b.push - a.push)
          .map(({ id }) => lists.words.names[id]),
    };
  };
}
