import { stemmer } from "stemmer";
import { eng } from "stopword";

const GRAM_LENGTH = 5;
// "s" is what a possessive leaves behind.
const STOP_WORDS: ReadonlySet<string> = new Set([...eng, "s"]);

/** The Porter stem of a folded word, or null for a stop word. */
export function stemOf(word: string): string | null {
  return STOP_WORDS.has(word) ? null : stemmer(word);
}

/** The character n-grams inside a word, with a space marking each end. A short word is its own gram. */
export function gramsOf(word: string): string[] {
  const letters = [" ", ...word, " "];
  const count = Math.max(1, letters.length - GRAM_LENGTH + 1);
  return Array.from({ length: count }, (_, start) => letters.slice(start, start + GRAM_LENGTH).join(""));
}

/** Numbers and initials are features, but alone they say nothing of a subject. */
export function isTelling(word: string): boolean {
  return /\p{L}/u.test(word) && !/^[a-z]$/.test(word);
}
