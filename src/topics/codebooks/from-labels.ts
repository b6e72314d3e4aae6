import type { Warn } from "../../errors/warnings.ts";
import { Counts } from "../../learn/counts.ts";
import { BUILT_IN_CODEBOOKS } from "./built-in.ts";
import { CodeMatcher, codeKey, wholeNumber } from "./code-matcher.ts";
import { type Codebook, type Codes, compareCodes, type Topic } from "./codebook.ts";

/** The codebook that some labels imply, on top of the labels that `known` has. */
export function codebookFromLabels(typed: readonly Codes[], known: Codebook | undefined, warn: Warn): Codebook {
  const knownCodes = (known?.majors ?? []).flatMap(({ code, minors }) => [
    { major: code, minor: null },
    ...minors.map((minor) => ({ major: code, minor: minor.code })),
  ]);
  const namedNumbers = numbersAlsoGivenByName(new Set([...knownCodes, ...typed].map(({ major }) => major)));
  if (namedNumbers.size > 0) {
    const [[name, code]] = namedNumbers;
    warn(`The labels mix codes with Policy Agendas topic names, so "${name}" was read as ${code}, and so on.`);
  }
  const majors = new Spellings();
  const minorsByMajor = new Map<string, Spellings>();
  for (const [index, { major, minor }] of [...knownCodes, ...typed].entries()) {
    const isKnown = index < knownCodes.length;
    const key = majors.note(namedNumbers.get(major) ?? major, isKnown);
    const minors = minorsByMajor.getOrInsertComputed(key, () => new Spellings());
    if (minor !== null) minors.note(minor, isKnown);
  }
  const names = new Map([...namedNumbers].map(([name, code]) => [code, name]));
  for (const { code, name } of known?.majors ?? []) if (name !== code) names.set(code, name);
  return {
    name: null,
    scheme: null,
    majors: majors.topics().map(({ code }) => ({
      code,
      name: names.get(code) ?? code,
      minors: minorsByMajor.get(codeKey(code))?.topics() ?? [],
    })),
  };
}

/** `Health` is 3 only when every label is a Policy Agendas major and some are numbers. */
function numbersAlsoGivenByName(labels: ReadonlySet<string>): Map<string, string> {
  const matcher = new CodeMatcher(BUILT_IN_CODEBOOKS["pap-2014"]);
  const names = [...labels].filter((label) => wholeNumber(label) === null).sort();
  if (names.length === labels.size || ![...labels].every((label) => matcher.major(label))) return new Map();
  return new Map(names.map((name) => [name, matcher.major(name)?.code ?? name]));
}

/** Groups spellings of one label, and settles on the known or else the commonest. */
class Spellings {
  readonly #counts = new Counts<string>();
  readonly #keys = new Map<string, string>();

  note(text: string, isKnown: boolean): string {
    this.#counts.add(text, isKnown ? Number.MAX_SAFE_INTEGER : 1);
    return this.#keys.getOrInsertComputed(text, codeKey);
  }

  topics(): Topic[] {
    const rarestFirst = [...this.#counts].sort(([a, countA], [b, countB]) => countA - countB || compareCodes(b, a));
    const chosen = new Map(rarestFirst.map(([text]) => [codeKey(text), wholeNumber(text) ?? text]));
    return [...chosen.values()].sort(compareCodes).map((code) => ({ code, name: code }));
  }
}
