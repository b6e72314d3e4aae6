import { backingOf, rolesOn } from "./cohorts.ts";
import type { Filing } from "./docket.ts";
import { ROLE } from "./roster.ts";
import { fitTermWeights, type TermWeights, termReader } from "./term-scorer.ts";

const ROOT_LETTERS = 5;

/** A title's words, their first letters, its pairs of neighbouring words, and how it opens. */
export function wordsOf({ title }: Filing): string[] {
  const words = title === "" ? [] : title.split(" ");
  const terms = new Set(words);
  for (let at = 1; at < words.length; at++) terms.add(`${words[at - 1]} ${words[at]}`);
  for (const word of words) if (word.length > ROOT_LETTERS) terms.add(`${word.slice(0, ROOT_LETTERS)}-`);
  for (const length of [2, 3, 5, 8]) if (words.length > length) terms.add(`^${words.slice(0, length).join(" ")}`);
  return [...terms];
}

const topicsOf = ({ topic, subtopic }: Filing) => [`topic ${topic}`, `subtopic ${subtopic}`];
const committeesOf = ({ committees }: Filing) => [`lead ${committees[0]}`, ...committees];

/** Without these, the words that the minority happens to favour would look hopeless when it takes the House. */
function standingOf(bill: Filing): string[] {
  const roles = rolesOn(bill, bill.sponsor);
  const role = bill.panels.length === 0 ? "unknown" : roles & ROLE.chair ? "chair" : roles & ROLE.member;
  return [`side ${bill.side}`, `role ${bill.side} ${role}`];
}

/** Committees differ in what they ask of a bill. Some hear only their own members, and some want both parties. */
function standingInCommittee(bill: Filing): string[] {
  const traits = [...standingOf(bill), backingOf(bill), `ahead ${bill.place.isAhead}`, `referrals ${Math.min(3, bill.committees.length)}`];
  return traits.map((trait) => `${bill.committees[0]} ${trait}`);
}

const VIEWS = {
  standing: { terms: standingInCommittee, controls: (bill: Filing) => [...standingOf(bill), backingOf(bill), `ahead ${bill.place.isAhead}`], cost: 0.3 },
  title: { terms: wordsOf, controls: standingOf, cost: 1 },
  titleInCommittee: {
    terms: wordsOf,
    controls: (bill: Filing) => [...standingOf(bill), ...committeesOf(bill)],
    cost: 0.5,
  },
  topic: { terms: topicsOf, controls: standingOf, cost: 0.2 },
  committee: { terms: committeesOf, controls: standingOf, cost: 0.2 },
  /** Whether a bill that passed the House became law. */
  law: { terms: wordsOf, controls: () => [], cost: 1 },
};

export type View = keyof typeof VIEWS;
export type TermScores = Readonly<Record<View, number>>;
export type TermModels = Readonly<Record<View, TermWeights>>;

const VIEW_NAMES = Object.keys(VIEWS) as View[];

export interface JudgedFiling {
  readonly filing: Filing;
  readonly congress: number;
  readonly fold: number;
  readonly importance: number;
  readonly passed: boolean;
  /** Null unless it passed, in a Congress whose laws are all recorded. */
  readonly enacted: boolean | null;
}

/** `scores` are held out, one for each bill. */
export function fitTermModels(bills: readonly JudgedFiling[], seed: number) {
  const models = {} as Record<View, TermWeights>;
  const scores = bills.map(() => ({}) as Record<View, number>);
  const words = bills.map(({ filing }) => wordsOf(filing));
  for (const view of VIEW_NAMES) {
    const { terms, controls, cost } = VIEWS[view];
    const judged = [...bills.keys()].filter((at) => view !== "law" || bills[at].enacted !== null);
    const examples = judged.map((at) => {
      const { filing, congress, fold, importance, passed, enacted } = bills[at];
      return {
        terms: terms === wordsOf ? words[at] : terms(filing),
        controls: [`congress ${congress}`, ...controls(filing)],
        outcome: Number(view === "law" ? enacted : passed),
        importance,
        fold,
      };
    });
    const { weights, heldOutScores } = fitTermWeights(examples, cost, seed);
    models[view] = weights;
    for (const [row, at] of judged.entries()) scores[at][view] = heldOutScores[row];
  }
  return { models: models as TermModels, scores: scores as TermScores[] };
}

export interface TermReader {
  scoresOf(bill: Filing): TermScores;
  /** What each word and pair adds to the title's score. */
  titleParts(bill: Filing): { term: string; adds: number }[];
}

export function termReaderOf(models: TermModels): TermReader {
  const readers = VIEW_NAMES.map((view) => termReader(models[view]));
  return {
    scoresOf(bill) {
      const words = wordsOf(bill);
      const scores = VIEW_NAMES.map((view, at) => {
        const { terms } = VIEWS[view];
        return [view, readers[at](terms === wordsOf ? words : terms(bill)).reduce((sum, { adds }) => sum + adds, 0)];
      });
      return Object.fromEntries(scores);
    },
    titleParts: (bill) => readers[VIEW_NAMES.indexOf("title")](wordsOf(bill)),
  };
}
