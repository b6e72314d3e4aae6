import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../errors/input-error.ts";
import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted, quoted } from "../../errors/wording.ts";
import type { Measure, Signature } from "../../network/congress.ts";
import { congressionalId, congressOfBillId, parseCongress } from "../../topics/bill-id.ts";
import type { Columns } from "./columns.ts";
import type { ColumnOf } from "./layout.ts";
import { committeeIdOf, congressNumberOf, flagOf, legislatorIdOf } from "./spellings.ts";

type BillTable = Columns<ColumnOf<"bills">>;

export const UNKNOWN_DATE = "unknown-date";
/** Other ids than those of Congress are told from names by being in capitals, with no spaces. */
const OWN_COMMITTEE_IDS = /^(?:[A-Z\d_]+(?:\s*[|;,]\s*|$))+$/;
const COMMITTEE_IDS = /^(?:[hsj][a-z]{3}\d{0,2}(?:[\s|;,]+|$))+$/i;

export function congressesIn(table: Pick<Columns<"congress">, "checked">): (number | null)[] {
  return table.checked("congress", congressNumberOf, "a number such as 116");
}

/** The one Congress that the bills name, if they name any. */
export function congressOfBills(table: BillTable): number | null {
  const stated = congressesIn(table);
  const numbers = table.map("bill_id", congressOfBillId).map((number, row) => number ?? stated[row]);
  const first = numbers.find((number) => number !== null) ?? null;
  const other = numbers.findIndex((number) => number !== null && number !== first);
  if (other < 0) return first;
  const problem = `this bill is of Congress ${numbers[other]}, and those above are of Congress ${first}.`;
  throw new InputError(`${problem} Give each Congress a folder of its own.`, table.placeOf(other));
}

/** For bills that are of no use without their Congress. Failing the ids, a folder's name may give it. */
export function requiredCongress(table: BillTable, folderName: string | null = null): number {
  const number = congressOfBills(table) ?? parseCongress(folderName);
  if (number !== null) return number;
  throw new InputError("no bill id names a Congress. Write ids such as 116-HR-1, or add a congress column.", {
    source: table.source,
  });
}

export function billsOf(table: BillTable, congress: number, warn: Warn): Measure[] {
  const [unnamed, repeated, contradictory] = [new Grievance(), new Grievance(), new Grievance()];
  const givenIds = table.texts("bill_id");
  const bills = new Map<string, { bill: Measure; row: number }>();
  const billAt = billReader(table, congress, contradictory, warn);
  for (const [row, given] of givenIds.entries()) {
    const id = congressionalId(given ?? "", congress);
    if (id === null) {
      unnamed.note(table.placeOf(row), `bill_id is ${quoted(given ?? "")}.`);
      continue;
    }
    const [bill, earlier] = [billAt(row, id), bills.get(id)];
    if (!earlier) bills.set(id, { bill, row });
    else if (isDeepStrictEqual(earlier.bill, bill)) repeated.note(table.placeOf(row), id);
    else {
      const problem = `${id} is also on line ${table.lines[earlier.row]}, and the two rows differ. Keep one.`;
      throw new InputError(problem, table.placeOf(row));
    }
  }
  unnamed.report(warn, `Left out ${counted(unnamed.count, "row")} with no bill id such as ${congress}-HR-1.`);
  repeated.report(warn, `Left out ${counted(repeated.count, "repeated row")}.`);
  contradictory.report(warn, "Some bills have a date for an outcome that they did not reach. The date is ignored.");
  return [...bills.values()].map(({ bill }) => bill);
}

function billReader(table: BillTable, congress: number, contradictory: Grievance, warn: Warn) {
  const calendar = table.calendar(["introduced", "passed_house_date", "became_law_date"], congress);
  const flags = (name: ColumnOf<"bills">) => table.checked(name, flagOf, "1 or 0");
  const outcome = (name: "passed_house" | "became_law") => {
    const [stated, dates] = [flags(name), calendar.days(`${name}_date`)];
    const reached = stated.map((flag, row) => flag ?? (dates[row] === null ? null : true));
    for (const [row, flag] of reached.entries()) {
      if (flag !== false || dates[row] === null) continue;
      contradictory.note(table.placeOf(row), `${name} is 0, but ${name}_date is filled in.`);
      dates[row] = null;
    }
    return { reached, dates };
  };
  const [house, law, senate] = [outcome("passed_house"), outcome("became_law"), flags("passed_senate")];
  // Where only the bills that passed are marked, a blank means no.
  const isBlankNo = house.reached.includes(true) && !house.reached.includes(false);
  const [titles, areas, introduced] = [table.texts("title"), table.texts("policy_area"), calendar.days("introduced")];
  const sponsors = table.map("sponsor_id", legislatorIdOf);
  const names = table.map("committee_names", splitNames);
  const referrals = table.map("committees", (text) =>
    COMMITTEE_IDS.test(text) || OWN_COMMITTEE_IDS.test(text)
      ? { ids: (text.match(/\w+/g) ?? []).map(committeeIdOf), names: [] }
      : { ids: [], names: splitNames(text) },
  );
  calendar.reportStrays(warn);
  return (row: number, bill_id: string): Measure => ({
    bill_id,
    title: titles[row] ?? "",
    introduced: introduced[row],
    sponsor_id: sponsors[row],
    committees: referrals[row]?.ids ?? [],
    committee_names: names[row] ?? referrals[row]?.names ?? [],
    policy_area: areas[row],
    passed_house: house.reached[row] ?? false,
    passed_house_date: house.dates[row],
    passed_senate: senate[row] ?? false,
    became_law: law.reached[row] ?? false,
    became_law_date: law.dates[row],
    ...(house.reached[row] === null && !isBlankNo && { outcome_unknown: true }),
  });
}

function splitNames(text: string): string[] {
  return text.split(/[|;]/).flatMap((name) => name.trim() || []);
}

/** Signatures that predate their bill, or repeat, are in the official records and are kept. */
export function signaturesOf(
  table: Columns<ColumnOf<"cosponsors">>,
  congress: number,
  bills: readonly Measure[],
  warn: Warn,
): Signature[] {
  const known = new Map(bills.map(({ bill_id }) => [bill_id, bill_id]));
  const ids = table.map("bill_id", (text) => known.get(congressionalId(text, congress) ?? "") ?? { unknown: text });
  const [people, stated] = [table.map("legislator_id", legislatorIdOf), congressesIn(table)];
  const calendar = table.calendar(["date", "withdrawn"], congress);
  const dates = calendar.days("date");
  const withdrawalDay = calendar.parserFor("withdrawn");
  const withdrawals = table.map("withdrawn", (text, place) =>
    /^(?:unknown(?:[-_ ]date)?|withdrawn)$/i.test(text) ? true : (flagOf(text) ?? withdrawalDay(text, place)),
  );
  const signatures: Signature[] = [];
  const strays = new Grievance();
  for (let row = 0; row < ids.length; row++) {
    const bill_id = ids[row] ?? { unknown: "" };
    const legislator_id = people[row];
    if (typeof bill_id !== "string")
      strays.note(table.placeOf(row), `${quoted(bill_id.unknown)} is not among the bills.`);
    else if ((stated[row] ?? congress) !== congress)
      strays.note(table.placeOf(row), `it is of Congress ${stated[row]}.`);
    else if (legislator_id === null) strays.note(table.placeOf(row), "legislator_id is blank.");
    else signatures.push({ bill_id, legislator_id, date: dates[row], withdrawn: withdrawals[row] ?? false });
  }
  strays.report(warn, `Left out ${counted(strays.count, "signature")}.`);
  if (strays.count === 0) calendar.reportStrays(warn);
  return signatures;
}
