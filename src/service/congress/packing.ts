import { gunzipSync, gzipSync } from "node:zlib";
import { type Congress, isHouseBill, isSynthetic } from "../../network/congress.ts";
import { isoDateOf, termOf } from "../../network/days.ts";
import { isDated } from "../../network/links/term.ts";
import { lastRecordedDay } from "../../network/passage/outcomes.ts";
import type { CongressContents } from "../../store/records.ts";

export interface Packed {
  readonly contents: CongressContents;
  readonly bytes: Uint8Array;
}

/** Gzipped JSON, so a change to the shape of the records needs a migration. It is too slow for the request thread. */
export function packed(congress: Congress): Packed {
  const { number, bills, signatures, legislators, seats } = congress;
  const [latest, term] = [lastRecordedDay(congress), termOf(number)];
  const contents = {
    congress: number,
    synthetic: isSynthetic(congress),
    bills: bills.length,
    signatures: signatures.length,
    legislators: legislators.length,
    seats: seats.length,
    // On the last day of the term, nothing is pending any more.
    latest_date: latest === null ? null : isoDateOf(Math.max(term.first, Math.min(latest, term.last - 1))),
    has_dated_bills: bills.some((bill) => isHouseBill(bill) && bill.introduced !== null),
    has_dated_signatures: isDated(congress),
  };
  return { contents, bytes: gzipSync(JSON.stringify(congress), { level: 3 }) };
}

export function unpacked(bytes: Uint8Array): Congress {
  return JSON.parse(gunzipSync(bytes).toString());
}
