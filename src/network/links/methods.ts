export const LINK_METHODS = [
  "combined",
  "supervised-walk",
  "pagerank",
  "adamic-adar",
  "popularity",
  "triad-random",
  "triad-degree",
  "triad-random-party",
  "triad-degree-party",
] as const;

export type LinkMethod = (typeof LINK_METHODS)[number];

export interface LinkQuestion {
  /** By default `combined`, or `supervised-walk` with `successfulOnly`. */
  readonly method?: LinkMethod;
  /** Asks about bills on one major topic. */
  readonly topic?: string;
  /** Uses only the network of the bills that have passed the House by the day. */
  readonly successfulOnly?: boolean;
}

/** A method's name in JSON. */
export const keyOf = (method: string) => method.replaceAll("-", "_");
