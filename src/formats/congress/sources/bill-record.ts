import { InputError, type Place } from "../../../errors/input-error.ts";
import { grouped, quoted } from "../../../errors/wording.ts";
import { isHouseMeasure, type Legislator, type Measure, type Signature } from "../../../network/congress.ts";
import type { Day } from "../../../network/days.ts";
import { congressionalId } from "../../../topics/bill-id.ts";
import { MAX_TITLE_LENGTH } from "../../../topics/bills.ts";
import { parseDay } from "../dates.ts";
import { committeeIdOf, legislatorIdOf, partyOf, stateOf, thomasIdOf } from "../spellings.ts";
import { type Action, outcomesOf, type Vitiations, vitiationsOf } from "./outcomes.ts";

type Text = string | null | undefined;

export interface NamedMember {
  readonly bioguide?: Text;
  readonly thomas?: Text;
  readonly icpsr?: Text;
  readonly name?: Text;
  readonly party?: Text;
  readonly state?: Text;
}

/** What BILLSTATUS XML and data.json both say of a bill, as they word it. */
export interface BillDocument {
  readonly id: string;
  readonly updated: Text;
  readonly introduced: Text;
  /** `version` is the code of the printing that bears the title, such as `IH`. */
  readonly officialTitles: readonly { text: string; isAsIntroduced: boolean; version?: string }[];
  readonly sponsor: NamedMember | null | undefined;
  readonly cosponsors: readonly (NamedMember & { signed: Text; withdrawn: Text })[];
  readonly committees: readonly { id: string; name: string }[];
  readonly policyArea: Text;
  readonly actions: readonly (Omit<Action, "day"> & { date: Text })[];
}

export interface BillRecord {
  readonly bill: Measure;
  readonly signatures: readonly Signature[];
  /** The sponsor and cosponsors, as far as the record describes them. */
  readonly members: readonly Legislator[];
  /** When the publisher last changed the record, in milliseconds, or 0. */
  readonly updated: number;
  readonly vitiations?: Vitiations;
}

/** Stands for a Bioguide id until a roster gives the real one. */
export const THOMAS_PREFIX = "thomas-";

export function memberOf(named: NamedMember, chamber: Legislator["chamber"]): Legislator | null {
  const thomas = named.thomas ? thomasIdOf(named.thomas) : null;
  const legislator_id = named.bioguide ? legislatorIdOf(named.bioguide) : thomas && THOMAS_PREFIX + thomas;
  if (!legislator_id) return null;
  return {
    legislator_id,
    chamber,
    name: named.name || legislator_id,
    party: named.party ? partyOf(named.party) : null,
    state: named.state ? stateOf(named.state) : null,
    gender: null,
    icpsr: named.icpsr || null,
    thomas,
    first_congress: null,
    served_from: null,
    served_to: null,
  };
}

/** From the parts of "Surname, Given, Jr.". */
export function nameInOrder([surname, given, ...suffixes]: readonly string[]): string {
  return [given, surname, ...suffixes].join(" ").replace(/\s+/g, " ").trim();
}

export function recordOf(document: BillDocument, place: Place): BillRecord {
  const bill_id = congressionalId(document.id);
  if (bill_id === null) throw new InputError(`${quoted(document.id)} is not a Congress, a type and a number.`, place);
  const chamber = isHouseMeasure({ bill_id }) ? "house" : "senate";
  const day = (text: Text): Day | null => (text ? parseDay(text, { place }) : null);
  const title = titleOf(document).replace(/\s+/g, " ").trim();
  if (title.length > MAX_TITLE_LENGTH) {
    throw new InputError(`the title has over ${grouped(MAX_TITLE_LENGTH)} characters.`, place);
  }
  const sponsor = memberOf(document.sponsor ?? {}, chamber);
  const members = sponsor ? [sponsor] : [];
  const signatures = document.cosponsors.map((cosponsor) => {
    const member = memberOf(cosponsor, chamber);
    if (!member) throw new InputError(`the cosponsor ${quoted(cosponsor.name ?? "")} has no id.`, place);
    members.push(member);
    const { legislator_id } = member;
    return { bill_id, legislator_id, date: day(cosponsor.signed), withdrawn: day(cosponsor.withdrawn) ?? false };
  });
  // A referral in the other chamber would give away that the bill has passed its own.
  const committees = new Map(
    document.committees
      .map(({ id, name }) => [committeeIdOf(id).slice(0, 4), name] as const)
      .filter(([id]) => id.startsWith(chamber === "house" ? "H" : "S")),
  );
  const actions = document.actions.map(({ date, ...action }) => ({ ...action, day: day(date) }));
  const bill = {
    bill_id,
    title,
    introduced: day(document.introduced),
    sponsor_id: sponsor?.legislator_id ?? null,
    committees: [...committees.keys()],
    committee_names: [...committees.values()].filter(Boolean),
    policy_area: document.policyArea || null,
    ...outcomesOf(bill_id, actions),
  };
  return {
    bill,
    signatures,
    members,
    updated: Date.parse(document.updated ?? "") || 0,
    vitiations: vitiationsOf(actions),
  };
}

/** A low number that a party leader holds for later is listed under the leader's name, but is no bill yet. */
const RESERVED = /^Reserved(?: for (?:the )?(?:Speaker|(?:Majority|Minority) Leader))?\.?$/i;

/** GovInfo also labels a title amended on the floor "as Introduced", and only its printing tells the two apart. */
function titleOf({ officialTitles }: BillDocument): string {
  const titles = officialTitles.filter(({ text }) => text.trim() !== "" && !RESERVED.test(text.trim()));
  const introduced = titles.filter(({ isAsIntroduced }) => isAsIntroduced);
  const amended = new Set(titles.filter(({ isAsIntroduced }) => !isAsIntroduced).map(({ text }) => text));
  const best =
    introduced.find(({ version }) => version === "IH" || version === "IS") ??
    introduced.find(({ text, version }) => !version && !amended.has(text)) ??
    introduced.at(0) ??
    titles.at(0);
  return best?.text ?? "";
}
