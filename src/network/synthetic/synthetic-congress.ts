import { InputError } from "../../errors/input-error.ts";
import { sigmoid } from "../../learn/logistic.ts";
import { type Random, seededRandom } from "../../learn/random.ts";
import type { Congress, Measure, Seat, Signature } from "../congress.ts";
import { type Day, termOf } from "../days.ts";
import { below, exponential, oneOf } from "./draws.ts";
import { FIELDS, type Field, titleIn } from "./fields.ts";
import { type Character, SYNTHETIC_CONGRESS, syntheticMembers, syntheticSeats } from "./synthetic-members.ts";

export { SYNTHETIC_CONGRESS };

export interface SyntheticOptions {
  /** By default 199, which no real Congress has had. For a history, take 197 and 198 with the same seed. */
  readonly number?: number;
  /** One seed gives the same members in every Congress. */
  readonly seed?: number;
  readonly members?: number;
  readonly bills?: number;
}

const LIMITS = { number: [1, 199], members: [2, 999], bills: [1, 20_000] } as const;

interface Chamber {
  readonly members: readonly Character[];
  readonly seats: readonly Seat[];
  /** Whether one member has signed for another yet, at `cosponsor * members + sponsor`. */
  readonly ties: Uint8Array;
  readonly lastDay: Day;
  readonly random: Random;
}

interface Draft {
  readonly bill_id: string;
  readonly introduced: Day;
  readonly sponsor: number;
  readonly field: Field;
}

/** An invented House, for a first look and for tests. Its patterns were put there, so it is evidence of nothing. */
export function syntheticCongress(options: SyntheticOptions = {}): Congress {
  const { number = SYNTHETIC_CONGRESS, seed = 1, members: size = 435, bills: count = 3000 } = options;
  checkLimits({ number, members: size, bills: count });
  const members = syntheticMembers(size, number, seededRandom(seed));
  const random = seededRandom(Math.imul(seed, 7919) + number);
  const { first, last } = termOf(number);
  const seats = syntheticSeats(members);
  const chamber = { members, seats, ties: new Uint8Array(size * size), lastDay: last - 1, random };
  const records = Array.from({ length: count }, (_, index) => {
    const sponsor = below(size, random);
    const draft = {
      bill_id: `${number}-HR-${index + 1}`,
      // More bills come early in a term than late.
      introduced: first + Math.floor((index / count) ** 1.4 * (last - first - 14)),
      sponsor,
      field: oneOf(random() < 0.7 ? members[sponsor].interests : FIELDS, random),
    };
    const signatures = signaturesOn(draft, chamber);
    return { bill: billOf(draft, signatures.length, chamber), signatures };
  });
  return {
    number,
    bills: records.map(({ bill }) => bill),
    signatures: records.flatMap(({ bill, signatures }) =>
      signatures.filter(({ date }) => date <= (bill.passed_house_date ?? last)),
    ),
    legislators: members.map(({ legislator }) => legislator),
    seats,
  };
}

function checkLimits(values: Record<keyof typeof LIMITS, number>): void {
  for (const [name, value] of Object.entries(values)) {
    const [least, most] = LIMITS[name as keyof typeof LIMITS];
    if (!Number.isInteger(value) || value < least || value > most) {
      throw new InputError(`For a synthetic Congress, "${name}" must be a whole number from ${least} to ${most}.`);
    }
  }
}

function signaturesOn({ bill_id, introduced, sponsor, field }: Draft, chamber: Chamber) {
  const { members, ties, lastDay, random } = chamber;
  const author = members[sponsor];
  const appeal = exponential(0.55 / Math.sqrt(members.length), random) * exponential(0.25, random);
  const partyPull = random() < 0.6 ? 6 : 1.5;
  const signatures: (Signature & { date: Day })[] = [];
  for (const [position, { legislator, zeal, interests, committees, friends }] of members.entries()) {
    const tie = position * members.length + sponsor;
    const pull =
      (legislator.party === author.legislator.party ? partyPull : 0.5) *
      (legislator.state === author.legislator.state ? 3 : 1) *
      (committees.has(field.committee_id) ? 1.8 : 1) *
      (interests.includes(field) ? 2 : 1) *
      (friends.has(sponsor) ? 6 : 1) *
      (ties[tie] ? 1.5 : 1);
    if (position === sponsor || random() >= appeal * zeal * pull) continue;
    const date = introduced + (random() < 0.45 ? 0 : Math.ceil(exponential(70, random)));
    if (date > lastDay) continue;
    const withdrawn = random() < 0.003 && Math.min(lastDay, date + 1 + below(30, random));
    signatures.push({ bill_id, legislator_id: legislator.legislator_id, date, withdrawn });
    ties[tie] = 1;
  }
  return signatures;
}

function billOf({ bill_id, introduced, sponsor, field }: Draft, cosponsors: number, chamber: Chamber): Measure {
  const { members, seats, lastDay, random } = chamber;
  const { legislator, inMajority, committees } = members[sponsor];
  const chair = seats.find(({ committee_id, title }) => committee_id === field.committee_id && title === "Chair");
  const logOdds =
    -4.6 +
    (inMajority ? 1.3 : 0) +
    (committees.has(field.committee_id) ? 0.9 : 0) +
    (chair?.legislator_id === legislator.legislator_id ? 2 : 0) +
    0.5 * Math.log1p(cosponsors);
  const voted = introduced + 5 + Math.floor(exponential(120, random));
  const passed = random() < sigmoid(logOdds) && voted <= lastDay;
  const signed = voted + 10 + Math.floor(exponential(90, random));
  const enacted = passed && random() < 0.35 && signed <= lastDay;
  return {
    bill_id,
    title: titleIn(field, random),
    introduced,
    sponsor_id: legislator.legislator_id,
    committees: [field.committee_id],
    committee_names: [field.committee_name],
    policy_area: null,
    passed_house: passed,
    passed_house_date: passed ? voted : null,
    passed_senate: enacted,
    became_law: enacted,
    became_law_date: enacted ? signed : null,
  };
}
