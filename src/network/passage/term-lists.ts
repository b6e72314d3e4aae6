import { backingOf, rolesOn } from "./cohorts.ts";
import type { Filing } from "./docket.ts";
import { ROLE } from "./roster.ts";

const ROOT_LETTERS = 5;
const OPENING_LENGTHS = [2, 3, 5, 8];

/** A title's words, their first letters, its pairs of neighbouring words, and how it opens. */
function wordsOf({ title }: Filing): string[] {
  const words = title === "" ? [] : title.split(" ");
  const terms = new Set(words);
  for (let at = 1; at < words.length; at++) terms.add(`${words[at - 1]} ${words[at]}`);
  for (const word of words) if (word.length > ROOT_LETTERS) terms.add(`${word.slice(0, ROOT_LETTERS)}-`);
  for (const length of OPENING_LENGTHS) if (words.length > length) terms.add(`^${words.slice(0, length).join(" ")}`);
  return [...terms];
}

export function standingOf(bill: Filing): string[] {
  const roles = rolesOn(bill, bill.sponsor);
  const role = roles & ROLE.chair ? "chair" : roles & ROLE.member ? "member" : "outsider";
  return [`side ${bill.side}`, `role ${bill.side} ${bill.panels.length === 0 ? "unknown" : role}`];
}

export function traitsOf(bill: Filing): string[] {
  return [...standingOf(bill), backingOf(bill), `ahead ${bill.place.isAhead}`];
}

/** The ways to read a bill as a list of terms. Model files hold the terms, so their spelling never changes. */
export const TERM_LISTS = {
  words: wordsOf,
  topics: ({ topic, subtopic }: Filing) => [`topic ${topic}`, `subtopic ${subtopic}`],
  committees: ({ committees }: Filing) => [`lead ${committees[0]}`, ...committees],
  /** Committees differ in what they ask of a bill. Some hear only their own members, and some want both parties. */
  traitsInCommittee: (bill: Filing) =>
    [...traitsOf(bill), `referrals ${Math.min(3, bill.committees.length)}`].map(
      (trait) => `${bill.committees[0]} ${trait}`,
    ),
};

export type TermList = keyof typeof TERM_LISTS;
