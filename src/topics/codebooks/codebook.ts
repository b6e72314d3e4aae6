export const SCHEMES = ["pap-2014", "pap-legacy"] as const;
/** A built-in codebook. The crosswalk joins the two. */
export type Scheme = (typeof SCHEMES)[number];

export interface Topic {
  readonly code: string;
  readonly name: string;
  readonly description?: string;
  readonly examples?: string;
}

export interface Major extends Topic {
  readonly minors: readonly Topic[];
}

export interface Codebook {
  /** Null when no codebook was stated and the labels were learned as given. */
  readonly name: string | null;
  /** The built-in codebook that this one is or extends. */
  readonly scheme: Scheme | null;
  readonly majors: readonly Major[];
}

export interface Codes {
  readonly major: string;
  readonly minor: string | null;
}

const isNumber = (code: string) => /^\d+(\.\d+)?$/.test(code);

/** Numbers by value and before words, the same in every locale. */
export function compareCodes(a: string, b: string): number {
  const byNumber = isNumber(a) && isNumber(b) ? Number(a) - Number(b) : Number(isNumber(b)) - Number(isNumber(a));
  return byNumber || (a < b ? -1 : Number(a > b));
}

/** Looks up the name of a major, or of a subtopic under it. Undefined for a code that the codebook lacks. */
export function topicNamer({ majors }: Codebook): (major: string | null, minor?: string | null) => string | undefined {
  const names = new Map<string | null, { name: string; minors: Map<string | null, string> }>(
    majors.map(({ code, name, minors }) => [code, { name, minors: new Map(minors.map((m) => [m.code, m.name])) }]),
  );
  return (major, minor) => (minor === undefined ? names.get(major)?.name : names.get(major)?.minors.get(minor));
}
