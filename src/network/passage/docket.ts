import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { normalTitle } from "../../text/title-index.ts";
import { type Congress, isHouseBill, type Legislator, type Measure } from "../congress.ts";
import { type Day, termOf } from "../days.ts";
import { type HouseBill, houseOf } from "../house.ts";
import { type BillKind, kindsOf } from "./bill-kinds.ts";
import { cohortNumbering } from "./cohorts.ts";
import { type PlaceInDay, placesInDay } from "./filing-order.ts";
import { type Lexicon, rarityIn, referralsIn } from "./lexicon.ts";
import { type Panel, type Roster, rosterOf } from "./roster.ts";
import { type Matches, TitleSpace, type TitleVector } from "./similar-titles.ts";

/** What is known of an H.R. bill on the day of its introduction. It has no outcome. */
export interface Filing {
  readonly bill_id: string;
  readonly number: number;
  readonly introduced: Day;
  readonly place: PlaceInDay;
  /** How many of each side signed on the first day. */
  readonly originals: { readonly majority: number; readonly minority: number };
  /** In normal form. */
  readonly title: string;
  readonly vector: TitleVector;
  readonly kinds: readonly BillKind[];
  readonly topic: string | null;
  readonly subtopic: string | null;
  readonly sponsor_id: string | null;
  /** A position in `Docket.members`, or -1. */
  readonly sponsor: number;
  /** The sponsor's: 1 for the majority, 0 for the minority, or NaN. */
  readonly side: number;
  /** The first is the lead committee. */
  readonly committees: readonly string[];
  /** The rosters of those that have one. */
  readonly panels: readonly Panel[];
}

/** A Congress's dated H.R. bills in order of introduction, ready to be swept. */
export interface Docket {
  readonly number: number;
  readonly term: { readonly first: Day; readonly last: Day };
  readonly members: readonly Legislator[];
  readonly roster: Roster;
  readonly filings: readonly Filing[];
  /** The cohort numbers of each filing. */
  readonly cohorts: readonly (readonly number[])[];
  /** The whole record of each filing, later events included. */
  readonly records: readonly HouseBill[];
  /** Senate bills, in order of introduction. */
  readonly senateBills: readonly (Measure & { readonly introduced: Day })[];
  readonly similarInHouse: (title: TitleVector) => Matches;
  readonly similarInSenate: (title: TitleVector) => Matches;
}

/** The network is held as a square table. */
const MAX_PEOPLE = 2000;

const numberOf = ({ bill_id }: Measure) => Number(bill_id.slice(bill_id.lastIndexOf("-") + 1));

function inOrder<T extends Measure>(bills: readonly T[]): (T & { introduced: Day })[] {
  return bills
    .filter((bill): bill is T & { introduced: Day } => bill.introduced !== null)
    .sort((a, b) => a.introduced - b.introduced || numberOf(a) - numberOf(b));
}

function sponsorsByDay(bills: readonly Measure[]): (string | null)[][] {
  const days = Map.groupBy(bills, ({ introduced }) => introduced);
  return Array.from(days.values(), (ofDay) => ofDay.map(({ sponsor_id }) => sponsor_id));
}

/** Dockets from one reader can be compared with each other. */
export function docketReader(lexicon: Lexicon): (congress: Congress) => Docket {
  const space = new TitleSpace(rarityIn(lexicon));
  const cohortsOf = cohortNumbering();
  const referralsOf = referralsIn(lexicon);
  return (congress) => {
    const house = houseOf(congress, isHouseBill);
    if (house.members.length > MAX_PEOPLE) {
      const found = `The H.R. bills of Congress ${congress.number} name ${grouped(house.members.length)} different people`;
      throw new InputError(
        `${found}, and a forecast takes ${grouped(MAX_PEOPLE)} at most. Check the ids of sponsors and cosponsors.`,
      );
    }
    const roster = rosterOf(house);
    const records = inOrder(house.bills);
    const places = sponsorsByDay(records).flatMap(placesInDay);
    const filings = records.map((bill, at): Filing => {
      const sides = bill.signers
        .filter(({ date }) => date !== null && date <= bill.introduced)
        .map(({ member }) => roster.sides[member]);
      const title = normalTitle(bill.title);
      const committees = referralsOf(bill);
      return {
        bill_id: bill.bill_id,
        number: numberOf(bill),
        introduced: bill.introduced,
        place: places[at],
        originals: {
          majority: sides.filter((side) => side === 1).length,
          minority: sides.filter((side) => side === 0).length,
        },
        title,
        vector: space.vectorOf(bill.title),
        kinds: kindsOf(title),
        topic: bill.topic ?? null,
        subtopic: bill.subtopic ?? null,
        sponsor_id: bill.sponsor_id,
        sponsor: bill.sponsor,
        side: roster.sides[bill.sponsor] ?? Number.NaN,
        committees,
        panels: committees.flatMap((id) => roster.panels.get(id) ?? []),
      };
    });
    const senateBills = inOrder(congress.bills.filter(({ bill_id }) => bill_id.includes("-S-")));
    return {
      number: congress.number,
      term: termOf(congress.number),
      members: house.members,
      roster,
      filings,
      cohorts: filings.map(cohortsOf),
      records,
      senateBills,
      similarInHouse: space.index(filings.map(({ vector }) => vector)),
      similarInSenate: space.index(senateBills.map(({ title }) => space.vectorOf(title))),
    };
  };
}
