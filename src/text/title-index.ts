import { hashTitle } from "./title-hash.ts";
import { Tokenizer } from "./tokenizer.ts";
import { stemOf } from "./word-forms.ts";

const KEY_LENGTH = 11;

let tokenizer = new Tokenizer();
/** By word id. */
let stems: (string | null)[] = [];

function scanned(text: string): Tokenizer {
  if (tokenizer.isFull) [tokenizer, stems] = [new Tokenizer(), []];
  tokenizer.scan(text);
  return tokenizer;
}

export function normalTitle(title: string): string {
  return scanned(title).spell();
}

/** The same for titles that read the same. Keys have one length, so they sort as their hashes do. */
export function titleKey(title: string): string {
  return hashTitle(normalTitle(title)).toString(36).padStart(KEY_LENGTH, "0");
}

/** The stems of a text in order, less its stop words. Stored indexes hold these, so a change needs a migration. */
export function searchStems(text: string): string[] {
  const { ids, count, words } = scanned(text);
  while (stems.length < words.length) stems.push(stemOf(words[stems.length]));
  const found: string[] = [];
  for (let index = 0; index < count; index++) {
    const stem = stems[ids[index]];
    if (stem !== null) found.push(stem);
  }
  return found;
}
