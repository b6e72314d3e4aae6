import { normalTitle } from "../../../text/title-index.ts";
import { type Congress, isHouseBill } from "../../congress.ts";
import { houseOf } from "../../house.ts";
import { isCommemorative, kindsOf } from "../bill-kinds.ts";
import { rosterOf } from "../roster.ts";

/** A bill that was still pending some days after its introduction, with what the baselines know of it. */
export interface Case {
  readonly bill_id: string;
  readonly sponsor_id: string | null;
  readonly passed: number;
  readonly enacted: number;
  readonly commemorative: boolean;
  readonly inMajority: boolean;
  readonly cosponsors: number;
}

/** A bill that passed on an unknown day is left out, as it may have been no longer pending. So is one with no outcome. */
export function casesOf(congress: Congress, days: number): Case[] {
  const house = houseOf(congress, isHouseBill);
  const { sides } = rosterOf(house);
  return house.bills.flatMap((bill) => {
    if (bill.introduced === null || bill.outcome_unknown) return [];
    const day = bill.introduced + days;
    if (bill.passed_house && (bill.passed_house_date ?? day) <= day) return [];
    return {
      bill_id: bill.bill_id,
      sponsor_id: bill.sponsor_id,
      passed: Number(bill.passed_house),
      enacted: Number(bill.became_law),
      commemorative: isCommemorative(kindsOf(normalTitle(bill.title))),
      inMajority: sides[bill.sponsor] === 1,
      cosponsors: bill.signers.filter(({ date }) => date !== null && date <= day).length,
    };
  });
}
