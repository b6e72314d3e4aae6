/** Kinds of bill that the wording of a title gives away. Each pattern reads a title in normal form. */
const PATTERNS = {
  naming: /^(?:to )?(?:(?:re)?designat|(?:re)?nam)(?:e|ing) .* (?:as (?:the|a) |in honor of )/,
  honour: /\bgold medals?\b|\bmint .*\bcoins?\b|\bcommemorat|\bmedal of honor to\b/,
  appropriation: /^making .*\bappropriations\b/,
  renewal: /\breauthoriz|\bauthorize appropriations\b|\b(?:short term|temporary|additional) extension\b/,
  tariff: /\b(?:suspen\w+|reduc\w+) (?:\w+ ){0,4}duty\b|\bduty suspension|\b(?:re)?liquidation of\b/,
  private: /^for the relief of\b/,
  open_ended: /\band for other purposes$/,
};

export type BillKind = keyof typeof PATTERNS;

export const BILL_KINDS = Object.keys(PATTERNS) as BillKind[];

/** Setting land aside is policy, although its titles read like those that name a building. */
const PROTECTS_LAND = /\b(?:wilderness|scenic rivers?|heritage area|conservation area|terrorist)\b/;

export function kindsOf(normalTitle: string): BillKind[] {
  const kinds = BILL_KINDS.filter((kind) => PATTERNS[kind].test(normalTitle));
  return PROTECTS_LAND.test(normalTitle) ? kinds.filter((kind) => kind !== "naming") : kinds;
}

export function isCommemorative(kinds: readonly BillKind[]): boolean {
  return kinds.includes("naming") || kinds.includes("honour");
}
