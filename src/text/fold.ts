const ACCENTS_AND_INVISIBLES = /[\p{Mn}\p{Me}\u00ad\u2060\ufeff]|\p{Join_Control}/gu;
// Modifier letters such as U+02BC count as letters in Unicode, but people type them as apostrophes.
const BETWEEN_WORDS = /(?:[^\p{L}\p{N}\p{Mc}]|[\u02b9-\u02bf])+/gu;

/** Text without case, accents or punctuation: its words in any script, with one space between them. */
export function foldText(text: string): string {
  // Through upper case and back, so that "ß", "ẞ" and "SS" meet.
  const caseless = text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return caseless.replace(ACCENTS_AND_INVISIBLES, "").replace(BETWEEN_WORDS, " ").trim();
}

/** As `foldText`, and the same whether a name is written with "and" or "&". */
export function foldName(name: string): string {
  return foldText(name).replaceAll(" and ", " ");
}
