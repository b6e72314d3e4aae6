import { foldText } from "../../text/fold.ts";
import type { Codebook, Codes } from "../api/types.ts";

/** A major, or a subtopic with its major. */
export interface Topic {
  readonly major: string;
  readonly minor: string | null;
  readonly code: string;
  readonly name: string;
  readonly majorName: string;
  readonly description?: string;
  readonly examples?: string;
  readonly hasMinors: boolean;
}

const wordsOf = (text: string) => foldText(text).split(" ");

export const topicKey = ({ major, minor }: Codes) => JSON.stringify([major, minor]);

export class Topics {
  readonly codebook: Codebook;
  readonly all: readonly Topic[];
  readonly majors: readonly Topic[];
  readonly #byKey: ReadonlyMap<string, Topic>;
  /** For each topic, its words in widening circles: its name, then with its major's name, then with its description. */
  readonly #words: ReadonlyMap<Topic, string[][]>;

  constructor(codebook: Codebook) {
    this.codebook = codebook;
    this.all = codebook.majors.flatMap(({ minors, ...major }) => {
      const parent = { major: major.code, majorName: major.name };
      return [
        { ...major, ...parent, minor: null, hasMinors: minors.length > 0 },
        ...minors.map((minor) => ({ ...minor, ...parent, minor: minor.code, hasMinors: false })),
      ];
    });
    this.majors = this.all.filter(({ minor }) => minor === null);
    this.#byKey = new Map(this.all.map((topic) => [topicKey(topic), topic]));
    this.#words = new Map(
      this.all.map((topic) => {
        const texts = [
          topic.name,
          `${topic.majorName} ${topic.code}`,
          `${topic.description ?? ""} ${topic.examples ?? ""}`,
        ];
        return [topic, texts.map((_, at) => wordsOf(texts.slice(0, at + 1).join(" ")))];
      }),
    );
  }

  find(codes: Codes): Topic | undefined {
    return this.#byKey.get(topicKey(codes));
  }

  minorsOf(major: string): Topic[] {
    return this.all.filter((topic) => topic.major === major && topic.minor !== null);
  }

  /** The exact code first, then codes that begin so, then names, then descriptions. Ties keep majors ahead. */
  search(text: string, among: readonly Topic[] = this.all): Topic[] {
    const typed = foldText(text);
    // Stray punctuation must find nothing, or Enter would save the first topic.
    if (typed === "") return [];
    const beginnings = wordsOf(text);
    const rankOf = (topic: Topic): number => {
      const code = foldText(topic.code);
      if (code === typed) return 0;
      if (code.startsWith(typed)) return topic.major === typed ? 1 : 2;
      // A mistyped code must find nothing, and not a topic whose description has that number.
      if (!/\p{L}/u.test(typed)) return -1;
      const circle = (this.#words.get(topic) ?? []).findIndex((words) =>
        beginnings.every((beginning) => words.some((word) => word.startsWith(beginning))),
      );
      return circle === -1 ? -1 : 3 + circle;
    };
    return among
      .map((topic) => ({ topic, rank: rankOf(topic) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank || Number(a.topic.minor !== null) - Number(b.topic.minor !== null))
      .map(({ topic }) => topic);
  }
}
