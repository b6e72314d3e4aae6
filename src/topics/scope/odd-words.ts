import { STOP_WORDS } from "../../text/word-forms.ts";
import type { Words } from "./prefixes.ts";

/** A stop word is odd when fewer than one title in this many has it. It takes that many titles to tell. */
const ONE_IN = 5000;
/** It stops being odd once this many of a team's titles have it. */
const USED_ENOUGH = 5;

/**
 * The stop words that these distinct titles all but never use, such as "my" and "got" in bills. The classifiers do not
 * see stop words, yet they are what gives away a letter or a headline.
 */
export function learnOddWords(titles: readonly Words[], base: readonly string[] | undefined): string[] {
  const uses = new Map((base ?? (titles.length >= ONE_IN ? [...STOP_WORDS] : [])).map((word) => [word, 0]));
  for (const title of titles) {
    for (const word of title) if (uses.has(word)) uses.set(word, (uses.get(word) as number) + 1);
  }
  const enough = base ? USED_ENOUGH : titles.length / ONE_IN;
  return [...uses].flatMap(([word, count]) => (count < enough ? [word] : [])).sort();
}
