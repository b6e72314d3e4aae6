import { byWordAt, PrefixSet, prefixOf, type Words } from "./prefixes.ts";

/** A first word that opens this share of the titles, and at least this many, is a usual way to begin. */
const COMMON_SHARE = 0.01;
const COMMON_TITLES = 5;
/** A rarer first word is familiar only within a set phrase of this length, which this many titles have. */
export const PHRASE_WORDS = 4;
const PHRASE_TITLES = 8;
/** The next word is forced when one word takes the first share of the titles, or a few take the second. */
const FORCED_SHARE = 0.9;
const FEW = { words: 4, share: 0.98 };
/** When more of the titles than this would be unfamiliar, they have no set phrasing to hold others to. */
const MAX_UNFAMILIAR_SHARE = 0.1;
/** To lift a base model's phrasing takes a different kind of text, not just a batch of varied resolutions. */
const LIFT = { titles: 500, share: 1 / 3 };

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
  const isFree = base
    ? titles.length >= LIFT.titles && unfamiliar > LIFT.share * titles.length
    : unfamiliar > MAX_UNFAMILIAR_SHARE * titles.length;
  return isFree ? null : openings;
}

/** Follows a common opening for as long as its next word is forced: "for" leads to "for the relief of". */
function narrowed(group: readonly Words[], depth: number): string[] {
  const branches = [...byWordAt(group, depth).values()].filter((branch) => branch.length >= COMMON_TITLES);
  const sizes = branches.map(({ length }) => length).sort((a, b) => b - a);
  const inFew = sizes.slice(0, FEW.words).reduce((sum, size) => sum + size, 0);
  const isForced = sizes[0] >= FORCED_SHARE * group.length || (depth === 1 && inFew >= FEW.share * group.length);
  if (depth === PHRASE_WORDS || !isForced) return [prefixOf(group[0], depth)];
  return branches.flatMap((branch) => narrowed(branch, depth + 1));
}

function setPhrases(group: readonly Words[], depth: number): string[] {
  if (group.length < PHRASE_TITLES) return [];
  if (depth === PHRASE_WORDS) return [prefixOf(group[0], depth)];
  return [...byWordAt(group, depth).values()].flatMap((branch) => setPhrases(branch, depth + 1));
}
