import { isoDateOf, termOf } from "../../network/days.ts";
import type { StoredCongress } from "../../store/records.ts";

export function congressView({
  revision,
  validators,
  has_dated_bills,
  has_dated_signatures,
  ...stored
}: StoredCongress) {
  const { first, last } = termOf(stored.congress);
  const no_forecast = has_dated_bills
    ? null
    : `Congress ${stored.congress} has no H.R. bill with a date of introduction, so there is nothing to forecast.`;
  const unsigned =
    stored.signatures === 0
      ? `Congress ${stored.congress} has no signatures, so no cosponsors can be suggested. Import them.`
      : `The records of Congress ${stored.congress} lack signature dates, so what was known on a day cannot be told from what came later, and no cosponsors are suggested.`;
  return {
    ...stored,
    first_date: isoDateOf(first),
    last_date: isoDateOf(last),
    no_forecast,
    no_suggestions: no_forecast ?? (has_dated_signatures ? null : unsigned),
  };
}
