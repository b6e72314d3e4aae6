import { byWordAt, PrefixSet, prefixOf, type Words } from "./prefixes.ts";

const MIN_TITLES = 30;
/** A formula ends a run of this many words, each of which follows the last in this share of the titles. */
const MIN_RUN = 5;
const FORCED_SHARE = 0.8;
const MAX_WORDS = 60;

/** Long set openings of these distinct titles. They name a procedure, and would outvote the subject after them. */
export function learnFormulas(titles: readonly Words[], depth = 0, run = 0): string[] {
  const branches = depth < MAX_WORDS ? [...byWordAt(titles, depth).values()] : [];
  const isForced = (branch: readonly Words[]) => branch.length >= Math.max(MIN_TITLES, FORCED_SHARE * titles.length);
  const longer = branches
    .filter((branch) => branch.length >= MIN_TITLES)
    .flatMap((branch) => learnFormulas(branch, depth + 1, isForced(branch) ? run + 1 : 0));
  return run >= MIN_RUN && !branches.some(isForced) ? [prefixOf(titles[0], depth), ...longer] : longer;
}

/** The bills as a model scores them. A title that is all formula stays whole. */
export function withoutFormulas<T extends { readonly title: string }>(
  bills: readonly T[],
  formulas: readonly string[],
) {
  if (formulas.length === 0) return bills;
  const known = new PrefixSet(formulas);
  return bills.map((bill) => {
    const words = bill.title.split(" ");
    const length = known.match(words);
    return length === 0 || length === words.length ? bill : { ...bill, title: words.slice(length).join(" ") };
  });
}
