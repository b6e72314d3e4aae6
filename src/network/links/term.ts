import { InputError } from "../../errors/input-error.ts";
import { type Congress, isHouseBill } from "../congress.ts";
import { type Day, termOf } from "../days.ts";
import { type House, houseOf } from "../house.ts";

/** A Congress with the one before it. */
export interface Term {
  readonly congress: Congress;
  readonly previous: House | null;
}

/** Records that stop more than this long before the end are of an unfinished Congress. */
const QUIET_ENDING_DAYS = 60;

/** `congresses` are oldest first. By default, the term is the newest's. */
export function termAt(congresses: readonly Congress[], at = congresses.length - 1): Term {
  return { congress: congresses[at], previous: at > 0 ? houseOf(congresses[at - 1], isHouseBill) : null };
}

/** The day of the latest H.R. bill or signature on one. */
export function lastDayOf({ bills, signatures, number }: Congress): Day {
  let last = termOf(number).first;
  for (const bill of bills) if (isHouseBill(bill)) last = Math.max(last, bill.introduced ?? last);
  for (const signature of signatures) if (isHouseBill(signature)) last = Math.max(last, signature.date ?? last);
  return Math.min(last, termOf(number).last);
}

export const isFinished = (congress: Congress) =>
  termOf(congress.number).last - lastDayOf(congress) <= QUIET_ENDING_DAYS;

export function signatureCounts({ signatures }: Congress): { dated: number; undated: number } {
  const onBills = signatures.filter(isHouseBill);
  const dated = onBills.filter(({ date }) => date !== null).length;
  return { dated, undated: onBills.length - dated };
}

export function isDated(congress: Congress): boolean {
  const { dated, undated } = signatureCounts(congress);
  return dated > undated;
}

export function checkDated(congress: Congress): void {
  if (isDated(congress)) return;
  throw new InputError(
    signatureCounts(congress).undated === 0
      ? `Congress ${congress.number} has no signatures on H.R. bills. Add a cosponsors table to its folder.`
      : `Congress ${congress.number} lacks signature dates, so what was known on a day cannot be told from what came ` +
          "later. Use records that have dates. This Congress can still be the history of a later one, and " +
          "`hopper links triads` needs no dates.",
  );
}
