import { dayOf } from "../../src/network/days.ts";
import { trainPassage } from "../../src/network/passage/train.ts";
import { syntheticCongress } from "../../src/network/synthetic/synthetic-congress.ts";

/** An invented Congress with topics, Senate companions and the dirt of real records. */
export function inventedCongress(number, { seed = 1, bills = 700 } = {}) {
  const congress = syntheticCongress({ number, seed, members: 60, bills });
  const house = congress.bills.map((bill, at) => ({
    ...bill,
    sponsor_id: at % 97 === 50 ? null : bill.sponsor_id,
    topic: bill.committees[0],
    subtopic: `${bill.committees[0]}${at % 3}`,
  }));
  const senate = house
    .filter((_, at) => at % 6 === 0)
    .map((bill, at) => ({
      ...bill,
      bill_id: `${number}-S-${at + 1}`,
      introduced: bill.introduced + (at % 40),
      passed_house: at % 9 === 0,
      passed_house_date: at % 9 === 0 ? bill.introduced + 90 : null,
      became_law: false,
      became_law_date: null,
    }));
  const signatures = congress.signatures.map((one, at) => (at % 101 === 0 ? { ...one, date: one.date - 3 } : one));
  return { ...congress, bills: [...house, ...senate], signatures };
}

export const trainedOn = (congresses, warn = () => {}) => trainPassage(congresses, { seed: 1, warn });

export const withBills = (congress, change) => ({
  ...congress,
  bills: congress.bills.map((bill, at) => ({ ...bill, ...change(bill, at) })),
});

/** The records with all that is later than a day taken out. It shares no code with what it tests. */
export function cutAfter(congress, date) {
  const day = typeof date === "string" ? dayOf(date) : date;
  const bills = [];
  for (const bill of congress.bills) {
    if (bill.introduced > day) continue;
    const kept = { ...bill, policy_area: null, passed_senate: false };
    if (bill.passed_house_date > day) Object.assign(kept, { passed_house: false, passed_house_date: null });
    if (!(bill.became_law_date !== null && bill.became_law_date <= day)) {
      Object.assign(kept, { became_law: false, became_law_date: null });
    }
    bills.push(kept);
  }
  const ids = new Set(bills.map((bill) => bill.bill_id));
  const signatures = congress.signatures
    .filter((signature) => ids.has(signature.bill_id) && !(signature.date > day))
    .map((signature) => ({ ...signature, withdrawn: false }));
  return { ...congress, bills, signatures };
}
