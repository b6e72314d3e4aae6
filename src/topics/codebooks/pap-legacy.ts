import { PAP_2014_MAJORS, PAP_2014_MINORS } from "./pap-2014.ts";

function without(names: Readonly<Record<number, string>>, codes: readonly number[]): Record<number, string> {
  return Object.fromEntries(Object.entries(names).filter(([code]) => !codes.includes(Number(code))));
}

/** Major topics of the Policy Agendas codebook before 2014, when immigration was part of Labor. */
export const PAP_LEGACY_MAJORS: Readonly<Record<number, string>> = {
  ...without(PAP_2014_MAJORS, [9]),
  5: "Labor and Immigration",
};

/** Subtopics before 2014. A subtopic's major is `Math.floor(code / 100)`. */
export const PAP_LEGACY_MINORS: Readonly<Record<number, string>> = {
  ...without(PAP_2014_MINORS, [408, 900, 1308, 1921]),

  // Renumbered in 2014.
  508: PAP_2014_MINORS[1308],
  530: PAP_2014_MINORS[900],

  // Merged into 342 in 2014.
  342: "Alcohol abuse",
  343: "Illegal drug abuse",
  344: "Combined drug and alcohol abuse",

  // Merged into 1921 in 2014.
  1907: "China",
  1908: "Soviet Union and former republics",
  1909: "Eastern Europe",
  1911: "Africa",
  1912: "South Africa",
  1914: "Latin America",
  1919: "Asia, Pacific Rim, Australia and Japan",
  1920: "Middle East",

  // Same code, different scope.
  405: "Animal and crop disease, pest control",
  500: "Labor and Immigration, general",
  599: "Labor and Immigration, other",
  709: "Species and forest protection",
  710: "Coastal water pollution",
  1615: "Civil defense",
  1707: "Broadcasting",
  1709: "Computer industry and security",
  1927: "Terrorism and hijacking",
  2010: "Presidential impeachment and scandal",
};
