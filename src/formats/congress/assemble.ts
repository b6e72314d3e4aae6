import { basename } from "node:path";
import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import type { Congress, Legislator, Measure, Seat } from "../../network/congress.ts";
import { congressOn, type Day, isoDateOf, today } from "../../network/days.ts";
import { congressesIn, requiredCongress } from "./bill-rows.ts";
import type { Findings } from "./findings.ts";
import { emptyCongress, mergeCongresses, mergeMembers } from "./merge.ts";
import { type CongressTables, congressOfTables } from "./read-congress.ts";
import { membersIn } from "./roster-rows.ts";
import { THOMAS_PREFIX } from "./sources/bill-record.ts";
import { withoutVitiated } from "./sources/outcomes.ts";
import { serviceIn } from "./sources/rosters.ts";

export interface AssembleOptions {
  readonly warn: Warn;
  /** The day that the rosters with no dates describe. By default, today. */
  readonly rostersAsOf?: Day;
}

/** Each election replaces a tenth of the members or more, so a roster of another Congress has many strangers. */
const MAX_STRANGERS = 0.05;

function congressOfFolder(folder: string, { bills }: CongressTables): number | null {
  return bills ? requiredCongress(bills, basename(folder)) : null;
}

const ascending = (numbers: (number | null)[]) =>
  [...new Set(numbers)].filter((one) => one !== null).sort((a, b) => a - b);

function congressesNamedBy({ legislators, committee_members }: CongressTables): number[] {
  return ascending([legislators, committee_members].flatMap((table) => (table ? congressesIn(table) : [])));
}

function isAbout(congress: number, folder: string, tables: CongressTables): boolean {
  const named = tables.bills ? [congressOfFolder(folder, tables)] : congressesNamedBy(tables);
  return named.length === 0 || named.includes(congress);
}

/** The folders whose tables are about none of these Congresses. */
export function unusedTables({ tables }: Findings, congresses: readonly number[]): string[] {
  return [...tables]
    .filter(([folder, found]) => !congresses.some((one) => isAbout(one, folder, found)))
    .map(([folder]) => folder);
}

export function congressesWithBills({ congresses, tables }: Findings): number[] {
  return ascending([...congresses.keys(), ...[...tables].map(([folder, found]) => congressOfFolder(folder, found))]);
}

/** What rosters alone are about: the Congresses that they name, or else the latest that they reach. */
export function congressesOfRosters({ tables, people, undatedMembers, undatedSeats }: Findings, asOf?: Day): number[] {
  const named = ascending([...tables.values()].flatMap(congressesNamedBy));
  if (named.length > 0 || people.length + undatedMembers.length + undatedSeats.length === 0) return named;
  const latestStart = people.reduce((latest, { terms }) => Math.max(latest, terms.at(-1)?.start ?? 0), 0);
  return [congressOn(asOf ?? (latestStart || today()))];
}

/** What was found of one Congress, merged into what was known of it. `emptyCongress` serves for a new one. */
export function assembleCongress(known: Congress, findings: Findings, options: AssembleOptions): Congress {
  const { number } = known;
  const { warn, rostersAsOf = today() } = options;
  const found = findings.congresses.get(number);
  const records = [...(found?.records.values() ?? [])];
  const isSitting = congressOn(rostersAsOf) === number;
  const earlier: Congress[] = [
    known,
    ...[...findings.tables]
      .filter(([folder, tables]) => isAbout(number, folder, tables))
      .map(([, tables]) => congressOfTables(tables, number, warn)),
  ];
  const corrected = (bill: Measure) => withoutVitiated(bill, found?.records.get(bill.bill_id)?.vitiations);
  const layers: Congress[] = [
    ...earlier.map((layer) => ({ ...layer, bills: layer.bills.map(corrected) })),
    {
      ...emptyCongress(number),
      bills: records.map(({ bill }) => bill),
      signatures: records.flatMap(({ signatures }) => signatures),
      legislators: findings.people.flatMap((person) => serviceIn(person, number)),
    },
  ];
  const onBills = [...(found?.members.values() ?? [])];
  const identities = [
    ...[...findings.tables.values()].flatMap(({ legislators }) => (legislators ? membersIn(legislators, number) : [])),
    ...findings.people.map(({ identity }) => identity),
    ...findings.undatedMembers.map(({ member }) => member),
  ];
  const renamed = bioguideIds([...onBills, ...layers.flatMap(({ legislators }) => legislators), ...identities]);
  const congress = layers.map(renamed).reduce(mergeCongresses);
  const described = mergeMembers(
    renamed({ ...emptyCongress(number), legislators: onBills }).legislators,
    congress.legislators,
  );
  const legislators = withUndatedMembers(described, findings, isSitting);
  const snapshot = {
    ...emptyCongress(number),
    seats: findings.undatedSeats.map((seat) => ({ ...seat, as_of: rostersAsOf })),
  };
  const { seats } = renamed(snapshot);
  const isUsable = isSitting && (options.rostersAsOf !== undefined || isRosterOf(seats, legislators));
  if (seats.length > 0 && !isUsable) {
    const reason = isSitting ? "too many on it are not members" : `it is taken to describe ${isoDateOf(rostersAsOf)}`;
    warn(
      `The committee roster was not used for Congress ${number}: ${reason}. For an older copy, give --rosters-as-of.`,
    );
  }
  const unmatched = legislators.filter(({ legislator_id }) => legislator_id.startsWith(THOMAS_PREFIX)).length;
  if (unmatched > 0) {
    warn(
      `Congress ${number} has ${counted(unmatched, "member")} known by a THOMAS id alone. For Bioguide ids and parties, ` +
        "convert congress-legislators' legislators-historical and legislators-current into the same folder.",
    );
  }
  return mergeCongresses({ ...congress, legislators }, { ...snapshot, seats: isUsable ? seats : [] });
}

/** Gives Bioguide ids to those who had only a THOMAS id, as far as some people have both. */
function bioguideIds(people: readonly (Legislator | null)[]): (congress: Congress) => Congress {
  const ids = new Map(
    people
      .filter((person) => person !== null)
      .filter(({ thomas, legislator_id }) => thomas !== null && !legislator_id.startsWith(THOMAS_PREFIX))
      .map(({ thomas, legislator_id }) => [THOMAS_PREFIX + thomas, legislator_id]),
  );
  const rename = <T extends { legislator_id: string }>(record: T): T => {
    const legislator_id = ids.get(record.legislator_id);
    return legislator_id ? { ...record, legislator_id } : record;
  };
  return (congress) => ({
    ...congress,
    bills: congress.bills.map((bill) => ({ ...bill, sponsor_id: ids.get(bill.sponsor_id ?? "") ?? bill.sponsor_id })),
    signatures: congress.signatures.map(rename),
    legislators: congress.legislators.map(rename),
    seats: congress.seats.map(rename),
  });
}

/** A CSV roster has only each person's latest seat, so for an earlier Congress it fills gaps and adds no one. */
function withUndatedMembers(members: Legislator[], { undatedMembers }: Findings, isSitting: boolean): Legislator[] {
  const people = new Map(undatedMembers.map(({ member }) => [member.legislator_id, member]));
  const details = members.flatMap(({ legislator_id, chamber }) => {
    const person = people.get(legislator_id);
    return person ? [{ ...person, chamber }] : [];
  });
  const sitting = undatedMembers.filter(({ isCurrent }) => isCurrent && isSitting).map(({ member }) => member);
  return mergeMembers([...sitting, ...details], members);
}

/** Only a roster with dates of service can show that a seat's holder is no member. */
function isRosterOf(seats: readonly Seat[], members: readonly Legislator[]): boolean {
  if (members.every(({ served_from }) => served_from === null)) return true;
  const ids = new Set(members.map(({ legislator_id }) => legislator_id));
  return seats.filter(({ legislator_id }) => !ids.has(legislator_id)).length <= MAX_STRANGERS * seats.length;
}
