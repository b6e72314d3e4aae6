import { z } from "zod";
import type { Legislator, Seat } from "../../../network/congress.ts";
import { congressOn, type Day, termOf } from "../../../network/days.ts";
import { parseDay } from "../dates.ts";
import { committeeIdOf, genderOf, partyOf, sideOf, stateOf } from "../spellings.ts";
import { memberOf } from "./bill-record.ts";
import { id, listOf, optionalText, shaped } from "./documents.ts";

interface Term extends Pick<Legislator, "chamber" | "state"> {
  readonly start: Day;
  readonly end: Day;
  readonly parties: readonly { readonly party: string | null; readonly end: Day }[];
}

/** Someone in congress-legislators, with every term, earliest first. */
export interface Person {
  readonly identity: Legislator;
  readonly terms: readonly Term[];
}

const people = z.array(
  z.object({
    id: z.object({ bioguide: optionalText, thomas: id.nullish(), icpsr: id.nullish() }),
    name: z.object({ first: optionalText, last: optionalText, official_full: optionalText }).nullish(),
    bio: z.object({ gender: optionalText }).nullish(),
    terms: listOf(
      z.object({
        type: z.string(),
        start: z.string(),
        end: z.string(),
        state: optionalText,
        party: optionalText,
        party_affiliations: listOf(z.object({ end: z.string(), party: optionalText })),
      }),
    ),
  }),
);

const memberships = z.record(
  z.string(),
  listOf(
    z.object({
      bioguide: optionalText,
      thomas: id.nullish(),
      party: optionalText,
      rank: z.number().int().nonnegative().nullish(),
      title: optionalText,
    }),
  ),
);

export function isListOfPeople(value: unknown): boolean {
  return Array.isArray(value) && value[0] instanceof Object && "terms" in value[0];
}

export function isCommitteeRoster(value: unknown): boolean {
  const entries = value instanceof Object ? Object.entries(value) : [];
  return entries.length > 0 && entries.every(([key]) => /^[HSJ][A-Z\d]{3}\w{0,2}$/.test(key));
}

/** Reads legislators-current or legislators-historical. */
export function peopleOf(value: unknown, source: string): Person[] {
  const day = (text: string) => parseDay(text, { place: { source } });
  return shaped(people, value, source).flatMap((person) => {
    const name = person.name?.official_full ?? [person.name?.first, person.name?.last].join(" ").trim();
    const identity = memberOf({ ...person.id, name }, "house");
    const terms = person.terms
      .filter(({ type }) => type === "rep" || type === "sen")
      .map(
        (term): Term => ({
          chamber: term.type === "rep" ? "house" : "senate",
          state: term.state ? stateOf(term.state) : null,
          start: day(term.start),
          end: day(term.end),
          parties: [...term.party_affiliations, term].map(({ party, end }) => ({
            party: party ? partyOf(party) : null,
            end: day(end),
          })),
        }),
      )
      .sort((a, b) => a.start - b.start);
    return identity ? [{ identity: { ...identity, gender: genderOf(person.bio?.gender ?? "") ?? null }, terms }] : [];
  });
}

/** Reads committee-membership-current, which has no date. */
export function seatsIn(value: unknown, source: string): Seat[] {
  return Object.entries(shaped(memberships, value, source)).flatMap(([committee, holders]) =>
    holders.flatMap(({ party, rank = null, title = null, ...ids }) => {
      const legislator_id = memberOf(ids, "house")?.legislator_id;
      const seat = {
        committee_id: committeeIdOf(committee),
        side: sideOf(party ?? "") ?? null,
        rank,
        title,
        as_of: null,
      };
      return legislator_id ? [{ ...seat, legislator_id }] : [];
    }),
  );
}

/** A term may be written as ending when the next Congress first meets, a few days into it. */
const HANDOVER_DAYS = 4;

/** A row for each chamber served in. The party is the first held in the Congress, which is known all through it. */
export function serviceIn({ identity, terms }: Person, congress: number): Legislator[] {
  const { first, last } = termOf(congress);
  const isInCongress = (end: Day, start = Number.NEGATIVE_INFINITY) =>
    start < last && (start >= first || end > first + HANDOVER_DAYS);
  const served = terms.filter(({ start, end }) => isInCongress(end, start));
  return [...new Set(served.map(({ chamber }) => chamber))].map((chamber) => {
    const own = served.filter((term) => term.chamber === chamber);
    const [{ state, start, parties }] = own;
    return {
      ...identity,
      chamber,
      state,
      party: (parties.find(({ end }) => isInCongress(end)) ?? parties[0]).party,
      first_congress: congressOn(terms[0].start),
      served_from: Math.max(start, first),
      served_to: Math.min(own[own.length - 1].end, last),
    };
  });
}
