import { BUILT_IN_CODEBOOKS } from "../topics/codebooks/built-in.ts";
import { type Codebook, topicNamer } from "../topics/codebooks/codebook.ts";
import type { Standing } from "./bill-record.ts";

export interface NamedCodes {
  readonly major: string | null;
  readonly major_name: string | null;
  readonly minor: string | null;
  readonly minor_name: string | null;
  readonly codebook: string;
}

export type CodeNamer = (codes: Pick<Standing, "major" | "minor" | "codebook">) => NamedCodes;

const BUILT_IN_NAMERS = new Map(Object.values(BUILT_IN_CODEBOOKS).map((book) => [book.scheme, topicNamer(book)]));

/** Names a bill's codes in the codebook that they were given in. */
export function codeNamer(project: Codebook & { readonly name: string }): CodeNamer {
  const own = topicNamer(project);
  return ({ major, minor, codebook }) => {
    const nameOf = BUILT_IN_NAMERS.get(codebook) ?? own;
    return {
      major,
      major_name: nameOf(major) ?? null,
      minor,
      minor_name: nameOf(major, minor) ?? null,
      codebook: codebook ?? project.name,
    };
  };
}
