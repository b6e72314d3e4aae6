/**
 * Where a bill stands among those of its day. The clerks number a day's bills in the order of their sponsors' names,
 * after any that needed a number at once, as for a hearing or a vote. A Bioguide id begins with the surname's initial.
 */
export interface PlaceInDay {
  /** From 0. */
  readonly position: number;
  /** Whether it comes before the day's alphabetical run. */
  readonly isAhead: boolean;
  /** The share of the day's later bills that the alphabet would have put before it. */
  readonly overtaken: number;
}

/** Takes one day's sponsors, in order of bill number. */
export function placesInDay(sponsorIds: readonly (string | null)[]): PlaceInDay[] {
  const initials = sponsorIds.map((id) => id?.[0] ?? "");
  const laterByInitial = new Map<string, { count: number; longestRun: number }>();
  const runs: number[] = [];
  const overtaken: number[] = [];
  for (let at = initials.length - 1; at >= 0; at--) {
    let [run, before] = [1, 0];
    for (const [initial, { count, longestRun }] of laterByInitial) {
      if (initial < initials[at]) before += count;
      else run = Math.max(run, longestRun + 1);
    }
    laterByInitial.set(initials[at], { count: (laterByInitial.get(initials[at])?.count ?? 0) + 1, longestRun: run });
    runs[at] = run;
    overtaken[at] = before / (initials.length - at);
  }
  const start = runs.lastIndexOf(runs.reduce((longest, run) => Math.max(longest, run), 0));
  return initials.map((_, position) => ({ position, isAhead: position < start, overtaken: overtaken[position] }));
}
