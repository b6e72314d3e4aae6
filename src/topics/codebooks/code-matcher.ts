import { foldName } from "../../text/fold.ts";
import type { Codebook, Major, Topic } from "./codebook.ts";
import { PAP_MAJOR_ALIASES } from "./pap-2014.ts";

/** `03`, `3.0` and `3,0` as `3`. Null for anything but a whole number. */
export function wholeNumber(text: string): string | null {
  const plain = text.normalize("NFKC").trim();
  if (/^\d([.,]\d+)?e\+?\d\d?$/i.test(plain)) return wholeNumber(String(Number(plain.replace(",", "."))));
  return /^\+?0*(\d+?)(?:[.,]0*)?$/.exec(plain)?.[1] ?? null;
}

/** Spellings of one code share a key. */
export function codeKey(text: string): string {
  return wholeNumber(text) ?? text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** Finds one of some topics by its code or name, as people type them. A spelling that fits two fits neither. */
export class TopicMatcher<T extends Topic> {
  readonly #exact = new Map<string, T>();
  readonly #byCode = new Map<string, T | null>();
  readonly #byName = new Map<string, T | null>();

  constructor(topics: readonly T[], aliasesOf: (topic: T) => readonly string[] = () => []) {
    const claim = (keys: Map<string, T | null>, key: string, topic: T) =>
      keys.set(key, keys.has(key) && keys.get(key) !== topic ? null : topic);
    for (const topic of topics) {
      this.#exact.set(topic.code, topic);
      claim(this.#byCode, codeKey(topic.code), topic);
      const names = topic.name === topic.code ? [] : [topic.name, ...aliasesOf(topic)];
      for (const name of names) claim(this.#byName, foldName(name), topic);
    }
    this.#byName.delete("");
  }

  find(text: string): T | undefined {
    return (
      this.#exact.get(text) ??
      this.#byCode.get(codeKey(text)) ??
      this.#byName.get(foldName(text)) ??
      this.#findGrouped(text) ??
      this.#findCodeWithName(text)
    );
  }

  /** A spreadsheet may show subtopic 2003 as `2,003`. */
  #findGrouped(text: string): T | undefined {
    return /^\d{1,3}[,.'\s]\d{3}$/.test(text) ? this.#exact.get(text.replace(/\D/, "")) : undefined;
  }

  /** `3 - Health`, when both halves agree. */
  #findCodeWithName(text: string): T | undefined {
    const [, code = "", name = ""] = /^(\d+)(\D.*)$/.exec(text) ?? [];
    const topic = this.#byCode.get(codeKey(code));
    return topic && this.#byName.get(foldName(name)) === topic ? topic : undefined;
  }
}

export class CodeMatcher {
  readonly codebook: Codebook;
  readonly #majors: TopicMatcher<Major>;
  readonly #minors: Map<Major, TopicMatcher<Topic>>;

  constructor(codebook: Codebook) {
    const aliasesOf = ({ code }: Major) => (codebook.scheme ? (PAP_MAJOR_ALIASES[Number(code)] ?? []) : []);
    this.codebook = codebook;
    this.#majors = new TopicMatcher(codebook.majors, aliasesOf);
    this.#minors = new Map(codebook.majors.map((major) => [major, new TopicMatcher(major.minors)]));
  }

  major(text: string): Major | undefined {
    return this.#majors.find(text);
  }

  minor(major: Major, text: string): Topic | undefined {
    return this.#minors.get(major)?.find(text);
  }

  /** The one major that has this subtopic. */
  parentOf(minorText: string): Major | undefined {
    const parents = this.codebook.majors.filter((major) => this.minor(major, minorText));
    return parents.length === 1 ? parents[0] : undefined;
  }
}
