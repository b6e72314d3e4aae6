import { join } from "node:path";
import type { Congress } from "../../network/congress.ts";
import { type Day, isoDateOf } from "../../network/days.ts";
import { makeFolder } from "../files/folder.ts";
import type { Cell } from "../tables/table.ts";
import { writeItems } from "../tables/write-records.ts";
import { UNKNOWN_DATE } from "./bill-rows.ts";
import { type ColumnOf, TABLES, type TableName } from "./layout.ts";

const date = (day: Day | null) => (day === null ? null : isoDateOf(day));

/** Each table appears whole or not at all. An empty one is not written. */
export async function writeCongress(folder: string, congress: Congress): Promise<void> {
  await makeFolder(folder);
  const write = async <Name extends TableName, T>(
    table: Name,
    records: readonly T[],
    rowOf: (record: T) => Partial<Record<ColumnOf<Name>, Cell>>,
  ) => {
    if (records.length > 0) await writeItems({ path: join(folder, TABLES[table].file) }, records, rowOf);
  };
  await write("legislators", congress.legislators, (member) => ({
    legislator_id: member.legislator_id,
    congress: congress.number,
    chamber: member.chamber,
    name: member.name,
    party: member.party,
    state: member.state,
    gender: member.gender,
    icpsr: member.icpsr,
    thomas: member.thomas,
    first_congress: member.first_congress,
    served_from: date(member.served_from),
    served_to: date(member.served_to),
  }));
  await write("committee_members", congress.seats, ({ committee_id, legislator_id, side, rank, title, as_of }) => ({
    congress: congress.number,
    committee_id,
    legislator_id,
    side,
    rank,
    title,
    as_of: date(as_of),
  }));
  await write("cosponsors", congress.signatures, ({ bill_id, legislator_id, date: signed, withdrawn }) => ({
    bill_id,
    legislator_id,
    date: date(signed),
    withdrawn: withdrawn === true ? UNKNOWN_DATE : date(withdrawn === false ? null : withdrawn),
  }));
  // Last, so that a run that is cut short leaves no bill without its signatures.
  await write("bills", congress.bills, (bill) => ({
    bill_id: bill.bill_id,
    title: bill.title,
    introduced: date(bill.introduced),
    sponsor_id: bill.sponsor_id,
    committees: bill.committees.join("|"),
    committee_names: bill.committee_names.join("|"),
    policy_area: bill.policy_area,
    passed_house: bill.outcome_unknown ? null : Number(bill.passed_house),
    passed_house_date: date(bill.passed_house_date),
    passed_senate: Number(bill.passed_senate),
    became_law: Number(bill.became_law),
    became_law_date: date(bill.became_law_date),
  }));
}
