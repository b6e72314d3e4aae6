/** Days since 1 January 1970. */
export type Day = number;

const MS_A_DAY = 86_400_000;

/** Of a date such as `2019-01-03`. */
export function dayOf(isoDate: string): Day {
  return Math.floor(Date.parse(isoDate) / MS_A_DAY);
}

export function isoDateOf(day: Day): string {
  return new Date(day * MS_A_DAY).toISOString().slice(0, 10);
}

export function firstYearOf(congress: number): number {
  return 1787 + 2 * congress;
}

/** Since the 74th, a Congress runs from one 3 January to that two years later. */
export function termOf(congress: number): { first: Day; last: Day } {
  return { first: dayOf(`${firstYearOf(congress)}-01-03`), last: dayOf(`${firstYearOf(congress + 1)}-01-03`) };
}

/** The Congress that sits at the end of a day. */
export function congressOn(day: Day): number {
  const congress = Math.floor((Number(isoDateOf(day).slice(0, 4)) - firstYearOf(0)) / 2);
  return day < termOf(congress).first ? congress - 1 : congress;
}

export const today = (): Day => dayOf(new Date().toISOString());
