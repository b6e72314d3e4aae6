import { InputError } from "../../errors/input-error.ts";
import { columnKey, listNames, uniqueNames } from "../tables/column-names.ts";
import type { ReadTableOptions, Table } from "../tables/table.ts";

export interface BillColumnOptions {
  titleColumn?: string;
  idColumn?: string;
  majorColumn?: string;
  minorColumn?: string;
  sheet?: string;
}

/** The usual names of each kind of column, best first. Names on one line are equally good. */
const USUAL_NAMES = {
  title: [
    "title bill_title",
    "official_title official_title_as_introduced long_title full_title",
    "display_title measure_title legislation_title title_text headline headlines caption",
    "titles bill_titles",
    "description bill_description",
    "short_title",
    "text",
    "popular_title bill_name",
    "summary synopsis abstract",
    "bill_text",
  ],
  major: [
    "major major_topic major_code major_topic_code",
    "pap_major pap_major_topic",
    "cap_major cap_major_topic",
    "topic_code",
    "topic label",
    "code category",
  ],
  minor: [
    "minor minor_topic minor_code minor_topic_code subtopic subtopic_code",
    "pap_minor pap_subtopic",
    "cap_minor cap_subtopic",
  ],
  billId: ["bill_id"],
  number: ["legislation_number bill_number bill_num bill_no measure_number", "bill measure identifier", "number"],
  rowId: ["id"],
  type: ["bill_type legislation_type measure_type h_or_sen", "type"],
  congress: ["congress cong congress_number"],
  introduced: [
    "introduced date_introduced introduced_date introduced_at introduction_date date_of_introduction intro_date intr_date",
    "year year_introduced intro_year",
  ],
  codebook: ["codebook"],
  committees: ["committees", "committee_ids committee_codes", "committee committee_names"],
  policyArea: ["policy_area", "subjects_top_term"],
};

export type Role = keyof typeof USUAL_NAMES;

/** For each role, the positions of the columns that have the best claim to it. */
export type BillColumns = Record<Role, number[]>;

const ROLES = Object.keys(USUAL_NAMES) as Role[];

const MEANINGS = new Map(
  ROLES.flatMap((role) =>
    USUAL_NAMES[role].flatMap((names, rank) =>
      names.split(" ").map((name) => [columnKey(name), { role, rank }] as const),
    ),
  ),
);

const FLAGS = [
  { role: "title", option: "titleColumn", flag: "--title-column" },
  { role: "billId", option: "idColumn", flag: "--id-column" },
  { role: "major", option: "majorColumn", flag: "--major-column" },
  { role: "minor", option: "minorColumn", flag: "--minor-column" },
] as const;

export function flagFor(role: Role): string | undefined {
  return FLAGS.find((flag) => flag.role === role)?.flag;
}

/** The position of a column that the user named, or -1. The second of two `Title` columns answers to `Title_2`. */
function positionOf(wanted: string, columns: string[]): number {
  const names = uniqueNames(columns);
  const exact = names.indexOf(wanted);
  const key = columnKey(wanted);
  return exact !== -1 || key === "" ? exact : names.findIndex((name) => columnKey(name) === key);
}

/** How to recognise the header of a table of bills. */
export function billHeaderOptions(options: BillColumnOptions): ReadTableOptions {
  const { titleColumn, sheet } = options;
  const flagged = FLAGS.flatMap(({ option }) => options[option] ?? []).map(columnKey);
  const isKnownColumn = (name: string) => MEANINGS.has(columnKey(name)) || flagged.includes(columnKey(name));
  if (titleColumn !== undefined) {
    return {
      sheet,
      isKnownColumn,
      isHeader: (cells) => positionOf(titleColumn, cells) !== -1,
      missingHeader: { problem: `there is no column ${listNames([titleColumn])}`, advice: "Check --title-column." },
    };
  }
  return {
    sheet,
    isKnownColumn,
    isHeader: (cells) => cells.some((name) => MEANINGS.get(columnKey(name))?.role === "title"),
    listColumn: "title",
    missingHeader: {
      problem: "no title column was found",
      advice: 'Name it with --title-column. If the file has no header, add one that calls the column "title".',
    },
  };
}

export function findBillColumns({ columns, source, headerLine }: Table, options: BillColumnOptions): BillColumns {
  const chosen = new Map<Role, number>();
  for (const { role, option, flag } of FLAGS) {
    const wanted = options[option];
    if (wanted === undefined) continue;
    const position = positionOf(wanted, columns);
    if (position === -1) {
      const problem = `there is no column ${listNames([wanted])}`;
      throw new InputError(`${problem}. The columns are ${listNames(columns)}. Check ${flag}.`, {
        source,
        line: headerLine,
      });
    }
    chosen.set(role, position);
  }

  // A column named as the title or a code has no other role. The id column may still be the bill's number.
  const taken = [...chosen].filter(([role]) => role !== "billId").map(([, position]) => position);
  const meanings = columns.map((name, position) =>
    taken.includes(position) ? undefined : MEANINGS.get(columnKey(name)),
  );
  const positionsFor = (role: Role): number[] => {
    const position = chosen.get(role);
    if (position !== undefined) return [position];
    const best = Math.min(...meanings.map((meaning) => (meaning?.role === role ? meaning.rank : Infinity)));
    return meanings.flatMap((meaning, at) => (meaning?.role === role && meaning.rank === best ? [at] : []));
  };
  const found = Object.fromEntries(ROLES.map((role) => [role, positionsFor(role)])) as BillColumns;
  if (!chosen.has("billId")) return found;
  const isNumber = found.number.includes(chosen.get("billId") ?? -1);
  return isNumber ? { ...found, billId: [], number: found.billId, rowId: [] } : { ...found, number: [], rowId: [] };
}
