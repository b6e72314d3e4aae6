import { foldText } from "../../text/fold.ts";
import { type Codebook, type Major, SCHEMES, type Scheme } from "./codebook.ts";
import { PAP_2014_MAJORS, PAP_2014_MINORS } from "./pap-2014.ts";
import { PAP_LEGACY_MAJORS, PAP_LEGACY_MINORS } from "./pap-legacy.ts";

type Names = Readonly<Record<number, string>>;

function build(scheme: Scheme, majors: Names, minors: Names): Codebook {
  const topics = (names: Names) => Object.entries(names).map(([code, name]) => ({ code, name }));
  return {
    name: scheme,
    scheme,
    majors: topics(majors).map((major) => ({
      ...major,
      minors: topics(minors).filter(({ code }) => code.slice(0, -2) === major.code),
    })),
  };
}

export const BUILT_IN_CODEBOOKS: Readonly<Record<Scheme, Codebook>> = {
  "pap-2014": build("pap-2014", PAP_2014_MAJORS, PAP_2014_MINORS),
  "pap-legacy": build("pap-legacy", PAP_LEGACY_MAJORS, PAP_LEGACY_MINORS),
};

/** The built-in codebook of this name, however it is cased or punctuated. */
export function schemeNamed(name: string): Scheme | undefined {
  return SCHEMES.find((scheme) => scheme === name) ?? SCHEMES.find((scheme) => foldText(scheme) === foldText(name));
}

/** The built-in codebook whose codes are all among these: all its majors, and all its subtopics if any are given. */
export function schemeWithin(majors: readonly Major[]): Scheme | null {
  const isFlat = majors.every(({ minors }) => minors.length === 0);
  const isCovered = ({ code, minors }: Major) => {
    const own = majors.find((major) => major.code === code);
    return own && (isFlat || minors.every((minor) => own.minors.some((topic) => topic.code === minor.code)));
  };
  return SCHEMES.find((scheme) => BUILT_IN_CODEBOOKS[scheme].majors.every(isCovered)) ?? null;
}
