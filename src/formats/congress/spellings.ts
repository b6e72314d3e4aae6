import type { Legislator, Seat } from "../../network/congress.ts";
import { parseCongress } from "../../topics/bill-id.ts";
import { columnKey } from "../tables/column-names.ts";

/** Looks a word up among the spellings of each value, whatever its case and punctuation. */
function spelled<T>(spellings: readonly (readonly [T, string])[]): (text: string) => T | undefined {
  const values = new Map(spellings.flatMap(([value, words]) => words.split(" ").map((word) => [word, value] as const)));
  return (text) => values.get(columnKey(plainNumber(text)));
}

/** A whole number in plain digits. pandas writes `1.0` once a column has a gap, and a spreadsheet `1.16E+02`. */
export function plainNumber(text: string): string {
  const plain = text.normalize("NFKC");
  if (/^\d(?:\.\d+)?e\+\d\d$/i.test(plain)) return String(Number(plain));
  return plain.replace(/^(\d+)[.,]0+$/, "$1");
}

const flagWord = spelled([
  [true, "1 true t yes y x passed wahr vrai verdadero"],
  [false, "0 false f no n failed falsch faux falso"],
]);

export function flagOf(text: string): boolean | undefined {
  // Without its punctuation, -1 or .1 would pass for 1.
  return /^\W+\d/.test(plainNumber(text)) ? undefined : flagWord(text);
}

export const chamberOf = spelled<Legislator["chamber"]>([
  ["house", "house h rep representative representatives houseofrepresentatives ushouse lower"],
  ["house", "del delegate com commissioner residentcommissioner"],
  ["senate", "senate s sen senator ussenate upper"],
]);

export const genderOf = spelled<"F" | "M">([
  ["F", "f female woman w"],
  ["M", "m male man"],
]);

export const sideOf = spelled<NonNullable<Seat["side"]>>([
  ["majority", "majority maj"],
  ["minority", "minority min"],
]);

// The numbers are Voteview's.
const mainParty = spelled([
  ["D", "d dem democrat democrats democratic democraticparty dfl democraticfarmerlabor 100"],
  ["R", "r rep gop republican republicans republicanparty 200"],
  ["I", "i id ind independent independentdemocrat 328"],
]);

export function partyOf(text: string): string {
  return mainParty(text) ?? text;
}

const STATES = `AL alabama,AK alaska,AZ arizona,AR arkansas,CA california,CO colorado,CT connecticut,DE delaware,
FL florida,GA georgia,HI hawaii,ID idaho,IL illinois,IN indiana,IA iowa,KS kansas,KY kentucky,LA louisiana,ME maine,
MD maryland,MA massachusetts,MI michigan,MN minnesota,MS mississippi,MO missouri,MT montana,NE nebraska,NV nevada,
NH newhampshire,NJ newjersey,NM newmexico,NY newyork,NC northcarolina,ND northdakota,OH ohio,OK oklahoma,OR oregon,
PA pennsylvania,RI rhodeisland,SC southcarolina,SD southdakota,TN tennessee,TX texas,UT utah,VT vermont,VA virginia,
WA washington,WV westvirginia,WI wisconsin,WY wyoming,DC districtofcolumbia washingtondc,PR puertorico,GU guam,
AS americansamoa,VI virginislands usvirginislands,MP northernmarianaislands`;
const stateCode = spelled(STATES.split(/,\n?/).map((state) => [state.slice(0, 2), state.toLowerCase()] as const));

export function stateOf(text: string): string {
  return stateCode(text) ?? text;
}

/** A Bioguide id in capitals. Any other id is kept as given. */
export function legislatorIdOf(text: string): string {
  return /^[a-z]\d{6}$/i.test(text) ? text.toUpperCase() : plainNumber(text);
}

/** A numeric id, less the thousands separator that a spreadsheet adds. */
export function numericIdOf(text: string): string {
  return plainNumber(text.replace(/^([1-9]\d?)[.,\s](\d{3})$/, "$1$2"));
}

/** Five digits, with the zeros that a spreadsheet drops. */
export function thomasIdOf(text: string): string {
  return numericIdOf(text).padStart(5, "0");
}

/** `HSIF` for GovInfo's `hsif00`. */
export function committeeIdOf(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^([A-Z]{4})(?:00|\.)$/, "$1");
}

export function wholeNumberOf(text: string): number | undefined {
  return /^\d{1,9}$/.test(plainNumber(text)) ? Number(plainNumber(text)) : undefined;
}

export function congressNumberOf(text: string): number | undefined {
  return parseCongress(plainNumber(text)) ?? undefined;
}
