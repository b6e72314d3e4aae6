import type { Codes, Scheme } from "./codebook.ts";

/** Legacy subtopics that 2014 merged. */
const MERGED = new Map<string, string>([
  ...["343", "344"].map((code) => [code, "342"] as const),
  ...["1907", "1908", "1909", "1911", "1912", "1914", "1919", "1920"].map((code) => [code, "1921"] as const),
]);

/** Legacy subtopics that 2014 moved under another major. Fisheries (408) was only a part of 709. */
const MOVED = [
  { legacy: "530", current: "900", whole: true },
  { legacy: "508", current: "1308", whole: true },
  { legacy: "709", current: "408", whole: false },
];

/** Where else the bills of a legacy major may stand in 2014. Some mortgage bills went from 14 to 15. */
const SPLIT_MAJORS = new Map([
  ["5", ["9", "13"]],
  ["7", ["4"]],
  ["14", ["15"]],
]);

const under = (minor: string): Codes => ({ major: minor.slice(0, -2), minor });

/** What the codes may be in the other scheme: one choice, or several with the unmoved one first. */
export function crosswalk(codes: Codes, from: Scheme): Codes[] {
  const { major, minor } = codes;
  if (from === "pap-2014") {
    const legacy = commonCodes(codes, from);
    const wasMerged = [...MERGED.values()].includes(legacy.minor ?? "");
    return [wasMerged ? { major: legacy.major, minor: null } : legacy];
  }
  if (minor === null) return [major, ...(SPLIT_MAJORS.get(major) ?? [])].map((code) => ({ major: code, minor }));
  const move = MOVED.find(({ legacy }) => legacy === minor);
  if (!move) return [commonCodes(codes, from)];
  return move.whole ? [under(move.current)] : [codes, under(move.current)];
}

/** The codes in terms that both schemes can express without a guess: legacy majors, with 2014's merged subtopics. */
export function commonCodes(codes: Codes, from: Scheme): Codes {
  if (from === "pap-legacy") return { major: codes.major, minor: MERGED.get(codes.minor ?? "") ?? codes.minor };
  // Immigration has a single subtopic, so the major alone tells it.
  const minor = codes.major === "9" ? "900" : codes.minor;
  const move = MOVED.find(({ current }) => current === minor);
  if (!move) return codes;
  return { major: under(move.legacy).major, minor: codes.minor === null ? null : move.legacy };
}
