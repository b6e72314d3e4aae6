import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { errorCode, explainFileError } from "../files/file-error.ts";
import { columnKey } from "../tables/column-names.ts";

const BILL_ID = "legislation_number bill_number bill measure";
const LEGISLATOR_ID = "bioguide_id bioguide member_id";
const CONGRESS = "cong congress_number";

/** The tables of a Congress folder, with the file that each is written to. */
export const TABLES = {
  bills: {
    file: "bills.csv.gz",
    required: ["bill_id"],
    columns: {
      bill_id: `${BILL_ID} id`,
      title: "official_title bill_title",
      introduced: "introduced_date introduced_at introduced_on date_introduced date_of_introduction intr_date",
      sponsor_id: "sponsor_bioguide_id sponsor_bioguide sponsor",
      committees: "committee_ids committee_codes",
      committee_names: "",
      policy_area: "subjects_top_term",
      passed_house: "house_passed pass_h",
      passed_house_date: "house_passage_date date_passed_house",
      passed_senate: "senate_passed pass_s",
      became_law: "enacted p_law",
      became_law_date: "enacted_date enacted_at",
      congress: CONGRESS,
    },
  },
  cosponsors: {
    file: "cosponsors.csv.gz",
    required: ["bill_id", "legislator_id"],
    columns: {
      bill_id: BILL_ID,
      legislator_id: `cosponsor_id ${LEGISLATOR_ID} cosponsor`,
      date: "date_signed signed sponsored_at sponsorship_date date_cosponsored",
      withdrawn: "withdrawn_at withdrawn_date date_withdrawn sponsorship_withdrawn_date",
      congress: CONGRESS,
    },
  },
  legislators: {
    file: "legislators.csv",
    required: ["legislator_id"],
    columns: {
      legislator_id: `${LEGISLATOR_ID} id`,
      congress: CONGRESS,
      chamber: "type",
      name: "full_name official_full bioname",
      party: "party_code party_name",
      state: "state_abbrev state_code",
      gender: "sex",
      icpsr: "icpsr_id",
      thomas: "thomas_id",
      first_congress: "",
      served_from: "",
      served_to: "",
      first_name: "",
      last_name: "",
    },
  },
  committee_members: {
    file: "committee_members.csv",
    required: ["committee_id", "legislator_id"],
    columns: {
      congress: CONGRESS,
      committee_id: "committee_code committee",
      legislator_id: LEGISLATOR_ID,
      side: "",
      rank: "",
      title: "role",
      as_of: "",
    },
  },
} as const;

export type TableName = keyof typeof TABLES;
export type ColumnOf<Table extends TableName> = keyof (typeof TABLES)[Table]["columns"] & string;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** The table of a Congress folder that a file of this name holds. */
export function tableOfFile(name: string): TableName | undefined {
  const stem = /^([^.~]+)\.(?:csv|tsv|tab|txt|xlsx|json|jsonl|ndjson)(?:\.gz)?$/i.exec(name)?.[1];
  return stem === undefined ? undefined : TABLE_NAMES.find((table) => columnKey(table) === columnKey(stem));
}

/** Each table's files, the latest saved first. */
export async function tableFiles(folder: string, warn: Warn): Promise<Record<TableName, string[]>> {
  const names = await readdir(folder).catch((error) => {
    if (errorCode(error) !== "ENOTDIR")
      throw explainFileError(error, folder, "there is no such folder. Check the path.");
    throw new InputError("this is a file. Give a Congress folder, which `hopper convert` can make.", {
      source: folder,
    });
  });
  const files: Record<TableName, string[]> = { bills: [], cosponsors: [], legislators: [], committee_members: [] };
  for (const table of TABLE_NAMES) {
    const saved = new Map<string, number>();
    for (const path of names.filter((name) => tableOfFile(name) === table).map((name) => join(folder, name))) {
      const { mtimeMs } = await stat(path).catch((error) => {
        throw explainFileError(error, path, "this link leads nowhere.");
      });
      saved.set(path, mtimeMs);
    }
    files[table] = [...saved].sort(([, a], [, b]) => b - a).map(([path]) => path);
    if (saved.size > 1)
      warn(`${folder} has ${saved.size} files of ${table}. Only the latest is read: ${files[table][0]}.`);
  }
  return files;
}
