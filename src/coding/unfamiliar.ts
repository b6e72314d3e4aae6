import { normalTitle } from "../text/title-index.ts";
import { measureOf } from "../topics/bill-id.ts";
import { phraseStem } from "../topics/scope/new-phrases.ts";
import { byWordAt, type Words } from "../topics/scope/prefixes.ts";
import type { BillRecord } from "./bill-record.ts";
import type { Pattern } from "./rules.ts";

/** Fewer titles than this are as quickly coded one by one. */
const MIN_TITLES = 5;
const MAX_OPENING_WORDS = 8;
/** A longer opening or phrase that keeps this share of the titles replaces the shorter. */
const KEEPS = 0.8;
const GROUPS_OF_A_KIND = 25;
const ODD_FORMS = ["unfamiliar_measure", "unfamiliar_opening", "unusually_short", "no_known_words"];
const ANY: Pattern = { begins_with: null, contains: null, measure: null };

export const GROUP_KINDS = ["measure", "opening", "phrase"] as const;

export interface UnfamiliarGroup {
  readonly kind: (typeof GROUP_KINDS)[number];
  readonly pattern: Pattern;
  readonly titles: number;
  readonly example: string;
}

export type WaitingTitle = Pick<BillRecord, "bill_id" | "title"> & { readonly reason: string | null };

/** What many distinct waiting titles share and the model has not seen. `knows` takes one stem, or two. */
export function unfamiliarGroups(
  waiting: readonly WaitingTitle[],
  knows: (phrase: string) => boolean,
): UnfamiliarGroup[] {
  const titleOf = new Map<Words, string>();
  const all = waiting.map(({ title }) => {
    const words = normalTitle(title).split(" ");
    titleOf.set(words, title);
    return words;
  });
  const measures = new Map<string, Words[]>();
  for (const [at, { bill_id, reason }] of waiting.entries()) {
    if (reason === "unfamiliar_measure") addTo(measures, measureOf(bill_id) as string, all[at]);
  }
  const oddlyFormed = all.filter((_, at) => ODD_FORMS.includes(waiting[at].reason ?? ""));
  const found = [
    ["measure", "measure", [...measures]],
    ["opening", "begins_with", openings(oddlyFormed, 0)],
    ["phrase", "contains", newPhrases(all, knows)],
  ] as const;
  return found.flatMap(([kind, part, groups]) =>
    groups
      .filter(([, titles]) => titles.length >= MIN_TITLES)
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, GROUPS_OF_A_KIND)
      .map(([text, titles]) => ({
        kind,
        pattern: { ...ANY, [part]: text },
        titles: titles.length,
        example: titleOf.get(titles[0]) as string,
      })),
  );
}

type Group = [text: string, titles: readonly Words[]];

function addTo(groups: Map<string, Words[]>, key: string, title: Words): void {
  const group = groups.getOrInsert(key, []);
  if (group.at(-1) !== title) group.push(title);
}

/** Each opening runs on for as long as its titles keep together, and needs a telling word. */
function openings(titles: readonly Words[], depth: number): Group[] {
  const branches = depth < MAX_OPENING_WORDS ? [...byWordAt(titles, depth).values()] : [];
  const common = branches.filter(({ length }) => length >= MIN_TITLES);
  const deeper = common.flatMap((branch) => openings(branch, depth + 1));
  const words = titles[0]?.slice(0, depth) ?? [];
  const isEnd = !common.some(({ length }) => length >= KEEPS * titles.length) && words.some(phraseStem);
  return isEnd ? [[words.join(" "), titles], ...deeper] : deeper;
}

function newPhrases(titles: readonly Words[], knows: (phrase: string) => boolean): Group[] {
  const stems = new Map<string, string | null>();
  const stemOf = (word: string) => stems.getOrInsertComputed(word, phraseStem);
  const groups = new Map<string, Words[]>();
  for (const title of titles) {
    for (const [at, word] of title.entries()) {
      const [previous, stem] = [at > 0 ? stemOf(title[at - 1]) : null, stemOf(word)];
      if (stem && !knows(stem)) addTo(groups, word, title);
      if (stem && previous && !knows(`${previous} ${stem}`)) addTo(groups, `${title[at - 1]} ${word}`, title);
    }
  }
  const replaced = new Set(
    [...groups].flatMap(([phrase, { length }]) =>
      phrase.split(" ").filter((word) => word !== phrase && length >= KEEPS * (groups.get(word)?.length ?? 0)),
    ),
  );
  return [...groups].filter(([phrase]) => !replaced.has(phrase));
}
