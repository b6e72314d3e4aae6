import type { Aids } from "../api/types.ts";
import type { Topic, Topics } from "./search.ts";

/** For the first five suggestions. Punctuation, so that no slip in typing a search can save a code. */
export const SUGGESTION_KEYS = ["Enter", ",", ".", "/", ";"];

export type Suggestion = Pick<Aids["suggestions"][number], "major" | "minor"> & { confidence?: number };

export interface PickerRow {
  readonly topic: Topic;
  /** Choosing it lists its subtopics, and saves nothing yet. */
  readonly opens: boolean;
  readonly key?: string;
  readonly confidence?: number;
}

export interface Picking {
  readonly text: string;
  /** The major whose subtopics are listed. */
  readonly within: Topic | null;
  readonly suggestions: readonly Suggestion[];
  readonly subtopics: boolean;
}

/** What the picker lists, and which row Enter takes before any arrow is pressed: -1 where there is no ground to pick one. */
export function pickerRows(topics: Topics, { text, within, suggestions, subtopics }: Picking) {
  const rowOf = (topic: Topic): PickerRow => ({ topic, opens: subtopics && topic.hasMinors && topic !== within });
  if (text.trim()) {
    const among = within ? topics.minorsOf(within.major) : subtopics ? topics.all : topics.majors;
    return { rows: topics.search(text, among).map(rowOf), first: 0 };
  }
  if (within) return { rows: [...topics.minorsOf(within.major), within].map(rowOf), first: -1 };
  const suggested = suggestions
    .flatMap(({ confidence, ...codes }) => {
      const topic = topics.find(codes);
      return topic ? [{ ...rowOf(topic), confidence }] : [];
    })
    .map((row, at): PickerRow => ({ ...row, key: SUGGESTION_KEYS[at] }));
  return suggested.length > 0 ? { rows: suggested, first: 0 } : { rows: topics.majors.map(rowOf), first: -1 };
}
