const APOSTROPHE = 0x27;
const FORMULA_START = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const SIGNED_NUMBER = /^'* *[+-][.,]?\d[\d.,]*(?:e[+-]?\d+)?%? *$/i;

/** Apostrophes in front make no difference here, which is what makes the escape reversible. */
function needsEscape(text: string): boolean {
  return FORMULA_START.test(text) && !SIGNED_NUMBER.test(text);
}

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export function escapeFormula(text: string): string {
  if (text === "") return text;
  const first = text.charCodeAt(0);
  // Nearly every cell starts with a letter or a digit, and is spared the patterns.
  if ((first >= 0x41 && first <= 0x7a) || (first >= 0x30 && first <= 0x39)) return text;
  return needsEscape(text) ? `'${text}` : text;
}

export function unescapeFormula(text: string): string {
  return text !== "" && text.charCodeAt(0) === APOSTROPHE && needsEscape(text) ? text.slice(1) : text;
}
