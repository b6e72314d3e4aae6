import { byWordAt, prefixOf, type Words } from "./prefixes.ts";

const MIN_TITLES = 30;
/** A shorter opening does not drown the subject, and often is the subject. */
const MIN_WORDS = 12;
const MAX_WORDS = 60;
/** A formula ends a run of this many words, each of which follows the last in this share of the titles. */
const MIN_RUN = 5;
const FORCED_SHARE = 0.8;
/** A title has a formula if it has this many of its words in order, after a few of its own such as "To disapprove". */
export const MIN_MATCH = 10;
export const MAX_LEAD_IN = 3;
/** A formula under which coders gave this many titles nearly all one code does tell the topic. */
const MIN_CODED = 8;

/** Long set openings of these distinct titles. They name a procedure, and would outvote the subject after them. */
export function learnFormulas(titles: readonly Words[], depth = 0, run = 0): string[] {
  const branches = [...byWordAt(titles, depth).values()].filter((branch) => branch.length >= MIN_TITLES);
  const isForced = (branch: readonly Words[]) => branch.length >= FORCED_SHARE * titles.length;
  if (depth >= MIN_WORDS && run >= MIN_RUN && !branches.some(isForced)) return [prefixOf(titles[0], depth)];
  if (depth === MAX_WORDS) return [];
  return branches.flatMap((branch) => learnFormulas(branch, depth + 1, isForced(branch) ? run + 1 : 0));
}

export function tellsTopic(formula: string, coded: readonly { readonly title: string; readonly label: number }[]) {
  const labels = coded.filter(({ title }) => title.startsWith(`${formula} `)).map(({ label }) => label);
  const isDominant = (label: number) =>
    labels.filter((other) => other === label).length >= FORCED_SHARE * labels.length;
  return labels.length >= MIN_CODED && [...new Set(labels)].some(isDominant);
}

/** Where the subject starts in a title that has a formula near its beginning, with some words left out or not. Else 0. */
export function formulaLength(title: Words, formulas: readonly Words[]): number {
  let longest = 0;
  for (const formula of formulas) {
    for (let start = 0; start <= MAX_LEAD_IN; start++) {
      let end = start;
      for (const word of formula) if (word === title[end]) end++;
      if (end - start >= MIN_MATCH) longest = Math.max(longest, end);
    }
  }
  // A title that is all formula stays whole.
  return longest < title.length ? longest : 0;
}

/** The bills as a model scores them. */
export function withoutFormulas<T extends { readonly title: string }>(
  bills: readonly T[],
  formulas: readonly string[],
) {
  if (formulas.length === 0) return bills;
  const known = formulas.map((formula) => formula.split(" "));
  return bills.map((bill) => {
    const words = bill.title.split(" ");
    return { ...bill, title: words.slice(formulaLength(words, known)).join(" ") };
  });
}
