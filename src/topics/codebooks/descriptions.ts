import type { Codebook, Topic } from "./codebook.ts";
import { PAP_2014_DESCRIPTIONS } from "./pap-2014-descriptions.ts";

/** Fills in what a form of pap-2014 leaves undescribed. These are for people to read, and no model learns from them. */
export function withDescriptions<Book extends Codebook>(codebook: Book): Book {
  if (codebook.scheme !== "pap-2014") return codebook;
  const described = <T extends Topic>(topic: T): T => ({
    ...topic,
    description: topic.description ?? PAP_2014_DESCRIPTIONS[Number(topic.code)],
  });
  const majors = codebook.majors.map((major) => ({ ...described(major), minors: major.minors.map(described) }));
  return { ...codebook, majors };
}
