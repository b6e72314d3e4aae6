/** The records as someone would have copied them out on the day, made without the product's own `knownOn`. */
export function copiedOn(congress, day) {
  const byThen = (date) => (date !== null && date <= day ? date : null);
  const bills = congress.bills
    .filter(({ introduced }) => byThen(introduced) !== null)
    .map((bill) => ({
      ...bill,
      policy_area: null,
      passed_house: byThen(bill.passed_house_date) !== null,
      passed_house_date: byThen(bill.passed_house_date),
      passed_senate: false,
      became_law: false,
      became_law_date: null,
    }));
  const ids = new Set(bills.map(({ bill_id }) => bill_id));
  const signatures = congress.signatures
    .filter(({ bill_id, date }) => ids.has(bill_id) && byThen(date) !== null)
    .map((signature) => ({ ...signature, withdrawn: false }));
  const seen = new Set([
    ...bills.map(({ sponsor_id }) => sponsor_id),
    ...signatures.map(({ legislator_id }) => legislator_id),
  ]);
  const isSeen = ({ legislator_id }) => seen.has(legislator_id);
  const legislators = congress.legislators
    .filter(isSeen)
    .map((member) => ({ ...member, served_to: byThen(member.served_to) }));
  return { ...congress, bills, signatures, legislators, seats: congress.seats.filter(isSeen) };
}
