import { dayOf } from "../../src/network/days.ts";

const day = (date) => (typeof date === "string" ? dayOf(date) : date);

/**
 * A Congress from `{ sponsor, signers, ...fields }`. A signer is an id or `[id, date, withdrawn]`, and a member is an
 * id or some of a legislator's fields.
 */
export function smallHouse(members, bills) {
  const idOf = (bill, index) => bill.bill_id ?? `199-HR-${index + 1}`;
  return {
    number: 199,
    bills: bills.map(({ sponsor, signers, introduced = "2185-01-10", ...fields }, index) => ({
      bill_id: idOf(fields, index),
      title: "",
      introduced: day(introduced),
      sponsor_id: sponsor,
      committees: [],
      committee_names: [],
      passed_house: false,
      passed_house_date: null,
      passed_senate: false,
      became_law: false,
      became_law_date: null,
      ...fields,
    })),
    signatures: bills.flatMap((bill, index) =>
      [...bill.signers].map((signer) => {
        const [legislator_id, date = null, withdrawn = false] = [signer].flat();
        return { bill_id: idOf(bill, index), legislator_id, date: day(date), withdrawn: day(withdrawn) };
      }),
    ),
    legislators: [...members].map((member) => {
      const fields = typeof member === "string" ? { legislator_id: member } : member;
      return {
        chamber: "house",
        name: `Member ${fields.legislator_id}`,
        party: null,
        state: null,
        gender: null,
        served_from: null,
        served_to: null,
        ...fields,
      };
    }),
    seats: [],
  };
}
