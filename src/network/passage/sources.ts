/** The kinds of record that a forecast can do without, as bits. */
export const SOURCE = {
  title: 1,
  parties: 2,
  seats: 4,
  referrals: 8,
  signatures: 16,
  history: 32,
  senate: 64,
  passages: 128,
  topics: 256,
  /** Made from the signatures, so it is lacking by itself only when it is withheld to see what it adds. */
  network: 512,
} as const;

export type SourceName = keyof typeof SOURCE;

export const SOURCE_NAMES = Object.keys(SOURCE) as SourceName[];

export function sourcesIn(bits: number): SourceName[] {
  return SOURCE_NAMES.filter((name) => bits & SOURCE[name]);
}

export function bitsOf(names: readonly SourceName[]): number {
  return names.reduce((bits, name) => bits | SOURCE[name], 0);
}

/** To follow "without". */
export const SOURCE_WORDS: Record<SourceName, string> = {
  title: "titles",
  parties: "the sponsors' parties",
  seats: "committee rosters",
  referrals: "committee referrals",
  signatures: "dated signatures",
  history: "the previous Congress",
  senate: "Senate bills",
  passages: "dated passages of other bills",
  topics: "topics",
  network: "the members' places in the network",
};
