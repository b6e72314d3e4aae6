import { Grievance, type Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import { type Congress, isHouseMeasure, type Legislator, type Seat } from "../../network/congress.ts";
import { congressOn, today } from "../../network/days.ts";
import { congressesIn } from "./bill-rows.ts";
import type { Columns } from "./columns.ts";
import type { ColumnOf } from "./layout.ts";
import {
  chamberOf,
  committeeIdOf,
  congressNumberOf,
  genderOf,
  legislatorIdOf,
  numericIdOf,
  partyOf,
  sideOf,
  stateOf,
  thomasIdOf,
  wholeNumberOf,
} from "./spellings.ts";

type MemberTable = Columns<ColumnOf<"legislators">>;
type Activity = Pick<Congress, "number" | "bills" | "signatures">;

/** Someone who moved to the Senate has a row for each chamber. */
export const memberKey = ({ legislator_id, chamber }: Legislator) => `${legislator_id} ${chamber}`;

export function legislatorsOf(table: MemberTable, congress: Activity, warn: Warn): Legislator[] {
  const [ids, chambers] = [table.texts("legislator_id"), table.texts("chamber")];
  const senators = chambers.some((chamber, row) => !chamber && ids[row])
    ? guessSenators(table, congress, warn)
    : undefined;
  return rowsOfCongress(table, congress.number, membersIn(table, congress.number, senators), memberKey, warn);
}

/** One for each row, null where the id is blank. `senators` settles a chamber that is not given. */
export function membersIn(
  table: MemberTable,
  congress = congressOn(today()),
  senators?: Set<string>,
): (Legislator | null)[] {
  const ids = table.map("legislator_id", legislatorIdOf);
  const chambers = table.checked("chamber", chamberOf, "house or senate");
  const [names, firstNames, lastNames] = [table.texts("name"), table.texts("first_name"), table.texts("last_name")];
  const [parties, states] = [table.map("party", partyOf), table.map("state", stateOf)];
  const genders = table.map("gender", genderOf);
  const [icpsr, thomas] = [table.map("icpsr", numericIdOf), table.map("thomas", thomasIdOf)];
  const first = table.checked("first_congress", congressNumberOf, "a number such as 116");
  const calendar = table.calendar(["served_from", "served_to"], congress);
  const [from, to] = [calendar.days("served_from"), calendar.days("served_to")];
  return ids.map((legislator_id, row): Legislator | null =>
    legislator_id === null
      ? null
      : {
          legislator_id,
          chamber: chambers[row] ?? (senators?.has(legislator_id) ? "senate" : "house"),
          name: names[row] ?? ([firstNames[row], lastNames[row]].join(" ").trim() || legislator_id),
          party: parties[row],
          state: states[row],
          gender: genders[row] ?? null,
          icpsr: icpsr[row],
          thomas: thomas[row],
          first_congress: first[row],
          served_from: from[row],
          served_to: to[row],
        },
  );
}

function guessSenators({ source }: { source: string }, { bills, signatures }: Activity, warn: Warn): Set<string> {
  warn(`${source}: some members have no chamber. Those on Senate measures are taken for senators, and no others.`);
  const acts = [
    ...signatures,
    ...bills.map(({ bill_id, sponsor_id }) => ({ bill_id, legislator_id: sponsor_id ?? "" })),
  ];
  const senators = new Set(acts.filter((act) => !isHouseMeasure(act)).map(({ legislator_id }) => legislator_id));
  for (const act of acts) if (isHouseMeasure(act)) senators.delete(act.legislator_id);
  return senators;
}

export function seatsOf(table: Columns<ColumnOf<"committee_members">>, congress: number, warn: Warn): Seat[] {
  const [committees, people] = [table.map("committee_id", committeeIdOf), table.map("legislator_id", legislatorIdOf)];
  const sides = table.checked("side", sideOf, "majority or minority");
  const ranks = table.checked("rank", wholeNumberOf, "a whole number");
  const [titles, days] = [table.texts("title"), table.calendar(["as_of"], congress).days("as_of")];
  const seats = committees.map((committee_id, row): Seat | null => {
    const legislator_id = people[row];
    if (committee_id === null || legislator_id === null) return null;
    return { committee_id, legislator_id, side: sides[row], rank: ranks[row], title: titles[row], as_of: days[row] };
  });
  return rowsOfCongress(table, congress, seats, (seat) => `${seat.legislator_id} ${seat.committee_id}`, warn);
}

/** One roster may serve several Congresses, so the rows of the others are passed over quietly. */
function rowsOfCongress<T>(
  table: Pick<Columns<"congress">, "checked" | "placeOf" | "source">,
  congress: number,
  rows: (T | null)[],
  keyOf: (row: T) => string,
  warn: Warn,
): T[] {
  const stated = congressesIn(table);
  const kept = new Map<string, T>();
  const leftOut = new Grievance();
  for (const [at, row] of rows.entries()) {
    if ((stated[at] ?? congress) !== congress) continue;
    if (row === null) leftOut.note(table.placeOf(at), "an id is blank.");
    else if (kept.has(keyOf(row))) leftOut.note(table.placeOf(at), "it repeats the ids of an earlier row.");
    else kept.set(keyOf(row), row);
  }
  leftOut.report(warn, `Left out ${counted(leftOut.count, "row")} of a roster.`);
  if (kept.size === 0 && rows.length > 0) warn(`${table.source}: no row is of Congress ${congress}, so none is used.`);
  return [...kept.values()];
}
