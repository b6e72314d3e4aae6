import { Counts } from "./counts.ts";

/** The values that the raters of one unit gave. */
export type Ratings = readonly string[];

/** The share of pairs whose two values are the same. */
export function percentAgreement(pairs: readonly Ratings[]): number | null {
  return pairs.length === 0 ? null : pairs.filter(([first, second]) => first === second).length / pairs.length;
}

/** Cohen (1960): agreement beyond what each rater's own habits would give by chance. Null when chance gives all of it. */
export function cohensKappa(pairs: readonly Ratings[]): number | null {
  const seconds = Counts.from(pairs.map(([, second]) => second));
  const matches = pairs.reduce((sum, [first]) => sum + seconds.of(first), 0);
  const chance = matches / pairs.length ** 2;
  return chance < 1 ? ((percentAgreement(pairs) as number) - chance) / (1 - chance) : null;
}

/** Krippendorff's alpha for nominal values and any number of raters. A unit that one rater saw says nothing. */
export function krippendorffsAlpha(units: readonly Ratings[]): number | null {
  const unequalPairs = (values: Ratings) =>
    [...Counts.from(values).values()].reduce((rest, count) => rest - count ** 2, values.length ** 2) /
    (values.length - 1);
  const pairable = units.filter(({ length }) => length > 1);
  const expected = unequalPairs(pairable.flat());
  return expected > 0 ? 1 - pairable.reduce((sum, unit) => sum + unequalPairs(unit), 0) / expected : null;
}
