import { byWordAt, PrefixSet, prefixOf, type Words } from "./prefixes.ts";

/** A first word that opens this share of the titles, and at least this many, is a usual way to begin. */
const COMMON_SHARE = 0.01;
const COMMON_TITLES = 5;
/** A rarer first word is familiar only within a set phrase of this length, which this many titles have. */
export const PHRASE_WORDS = 4;
const PHRASE_TITLES = 8;
/** A word is forced when it comes next in this share of the titles. */
const FORCED_SHARE = 0.9;
/** When more of the titles than this would be unfamiliar, they have no set phrasing to hold others to. */
const MAX_UNFAMILIAR_SHARE = 0.1;
/** Fewer titles than this cannot lift the phrasing that a base model has learned. */
const MIN_TITLES_TO_LIFT = 500;

/** The ways that these distinct titles and those of `base` begin. Null when any opening will do. */
export function learnOpenings(titles: readonly Words[], base: readonly string[] | null | undefined): string[] | null {
  if (base === null) return null;
  const common = Math.max(COMMON_TITLES, COMMON_SHARE * titles.length);
  const own = [...byWordAt(titles, 0).values()].flatMap((group) =>
    group.length >= common ? narrowed(group, 1) : setPhrases(group, 1),
  );
  const openings = [...new Set([...(base ?? []), ...own])].sort();
  const familiar = new PrefixSet(openings);
  const unfamiliar = titles.filter((title) => familiar.match(title) === 0).length;
  const mayLift = base === undefined || titles.length >= MIN_TITLES_TO_LIFT;
  return mayLift && unfamiliar > MAX_UNFAMILIAR_SHARE * titles.length ? null : openings;
}

/** Follows a common opening for as long as its next word is forced: "for" leads to "for the relief of". */
function narrowed(group: readonly Words[], depth: number): string[] {
  const branches = [...byWordAt(group, depth).values()].filter((branch) => branch.length >= COMMON_TITLES);
  const isForced = branches.some((branch) => branch.length >= FORCED_SHARE * group.length);
  if (depth === PHRASE_WORDS || !isForced) return [prefixOf(group[0], depth)];
  return branches.flatMap((branch) => narrowed(branch, depth + 1));
}

function setPhrases(group: readonly Words[], depth: number): string[] {
  if (group.length < PHRASE_TITLES) return [];
  if (depth === PHRASE_WORDS) return [prefixOf(group[0], depth)];
  return [...byWordAt(group, depth).values()].flatMap((branch) => setPhrases(branch, depth + 1));
}
