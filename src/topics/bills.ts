import { InputError, type Place } from "../errors/input-error.ts";

/** Real titles run to about 2,000 characters. */
export const MAX_TITLE_LENGTH = 20_000;

export interface Bill {
  readonly title: string;
  /** `119-HR-1` and its other spellings tell the Congress and the kind of measure. */
  readonly bill_id?: string | null;
  /** Committee ids such as `HSWM`, separated by `|`, `,` or `;`. */
  readonly committees?: string | null;
  /** The Congressional Research Service's policy area. */
  readonly policy_area?: string | null;
}

export interface CodedBill extends Bill {
  /** A code or a topic's name. A bill without one is skipped. */
  readonly major: string | number | null;
  readonly minor?: string | number | null;
  /** The built-in codebook that the codes belong to. */
  readonly codebook?: string | null;
  /** For a bill whose id does not tell it. */
  readonly congress?: number | null;
  /** Chosen for being hard, or by hand. It is learned from, but calibration does not take it for a random sample. */
  readonly picked?: boolean;
  /** For messages about this bill. */
  readonly place?: Place;
}

const isText = (value: unknown) => value === undefined || value === null || typeof value === "string";

/** For callers that no type checker holds to `Bill`. */
export function checkBill(bill: Bill, index: number): Bill {
  if (typeof bill?.title === "string" && isText(bill.bill_id) && isText(bill.committees) && isText(bill.policy_area)) {
    return bill;
  }
  throw new InputError(
    `Item ${index} is not a bill: its title, and any bill_id, committees and policy_area, must be strings.`,
  );
}
