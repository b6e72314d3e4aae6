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
    const found = topics.search(text, within ? topics.minorsOf(within.major) : topics.all);
    if (subtopics) return { rows: found.map(rowOf), first: 0 };
    // Where only majors are asked for, a subtopic's name or whole code still leads to its major, after the majors' own.
    const parents = found.filter(({ code }) => code === text.trim() || !code.startsWith(text.trim()));
    const majors = [
      ...found.filter(({ minor }) => minor === null),
      ...parents.map(({ major }) => topics.find({ major, minor: null })),
    ];
    return { rows: [...new Set(majors as Topic[])].map(rowOf), first: 0 };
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
