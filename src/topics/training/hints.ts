import type { Tokenizer } from "../../text/tokenizer.ts";
import type { Codebook, Topic } from "../codebooks/codebook.ts";
import type { Lesson } from "./examples.ts";

/** The codebook's own words as lessons, which give a topic with few bills a start. */
export function hintsFrom(
  codebook: Codebook,
  labels: readonly string[],
  { withMinors, tokenizer }: { withMinors: boolean; tokenizer: Tokenizer },
): Lesson[] {
  if (codebook.name === null) return [];
  return codebook.majors.flatMap((major) => {
    const label = labels.indexOf(major.code);
    const lessonsOf = (texts: string[], minor: string | null) =>
      texts.map((text) => ({ title: tokenizer.normalise(text), label, minor, importance: 1 }));
    if (label < 0) return [];
    return [
      ...lessonsOf(describing(major), null),
      ...major.minors.flatMap((minor) =>
        withMinors ? lessonsOf([minor.name, ...describing(minor)], minor.code) : lessonsOf(describing(minor), null),
      ),
    ].filter(({ title }) => title !== "");
  });
}

/** Examples are a list, and each item is a lesson of its own. */
function describing({ name, description, examples }: Topic): string[] {
  const items = examples?.replace(/^examples?:/i, "").split(/[,;|\n]/) ?? [];
  return description ? [`${name} ${description}`, ...items] : items;
}

/** The codebook with the descriptions and examples that `source` has for the same codes. */
export function describedBy(codebook: Codebook, source: Codebook): Codebook {
  const described = <T extends Topic>(topic: T, others: readonly T[] = []): [T, T | undefined] => {
    const other = others.find(({ code }) => code === topic.code);
    return [{ ...topic, ...other, name: other ? `${topic.name} ${other.name}` : topic.name }, other];
  };
  const majors = codebook.majors.map((major) => {
    const [topic, other] = described(major, source.majors);
    return { ...topic, minors: major.minors.map((minor) => described(minor, other?.minors)[0]) };
  });
  return { ...codebook, majors };
}
