import { byWordAt, prefixOf, type Words } from "./prefixes.ts";

const MIN_TITLES = 30;
/** A shorter opening does not drown the subject, and often is the subject. */
const MIN_WORDS = 12;
const MAX_WORDS = 60;
/** A formula ends a run of this many words, each of which follows the last in this share of the titles. */
const MIN_RUN = 5;
const FORCED_SHARE = 0.8;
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

/** How many of a title's first words are a formula, which may have been typed with some words left out. */
export function formulaLength(title: Words, formulas: readonly Words[]): number {
  let longest = 0;
  for (const formula of formulas) {
    let length = 0;
    for (const word of formula) if (word === title[length]) length++;
    longest = Math.max(longest, length);
  }
  // A title that is all formula stays whole.
  return longest >= MIN_WORDS && longest < title.length ? longest : 0;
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
