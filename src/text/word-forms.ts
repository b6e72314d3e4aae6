import { stemmer } from "stemmer";
import { eng } from "stopword";

const GRAM_LENGTH = 5;
/** Everywhere in bill titles, and no help with their topic. "s" is left by a possessive. */
const LEGISLATIVE_FILLER = ["act", "amend", "certain", "provide", "purposes", "respect", "s"];
export const STOP_WORDS: ReadonlySet<string> = new Set([...eng, ...LEGISLATIVE_FILLER]);
const UNTELLING = /^(?:[a-z]|\P{L}*)$/u;

/** The Porter stem of a folded word, or null for a stop word. */
export function stemOf(word: string): string | null {
  return STOP_WORDS.has(word) ? null : stemmer(word);
}

/** The character n-grams inside a word, with a space marking each end. A short word is its own gram. */
export function gramsOf(word: string): string[] {
  const marked = ` ${word} `;
  const grams = [marked.slice(0, GRAM_LENGTH)];
  for (let end = GRAM_LENGTH + 1; end <= marked.length; end++) grams.push(marked.slice(end - GRAM_LENGTH, end));
  return grams;
}

/** Numbers and initials are features, but alone they say nothing of a subject. */
export function isTelling(word: string): boolean {
  return !UNTELLING.test(word);
}
