import { InputError } from "../../errors/input-error.ts";
import type { Legislator, Seat } from "../../network/congress.ts";
import { MEGABYTE } from "../tables/limits.ts";
import { mergeBills, mergeSignatures } from "./merge.ts";
import type { CongressTables } from "./read-congress.ts";
import { memberKey } from "./roster-rows.ts";
import type { BillRecord } from "./sources/bill-record.ts";
import { MAX_KEPT_MEGABYTES } from "./sources/limits.ts";
import { withoutVitiated } from "./sources/outcomes.ts";
import type { Person } from "./sources/rosters.ts";

/** Unlike the fault of one file, this ends the run. */
export class TooManyRecords extends InputError {}

interface FoundBills {
  readonly records: Map<string, Omit<BillRecord, "members">>;
  /** As the bills describe them, which any roster does better. */
  readonly members: Map<string, Legislator>;
}

/** All that some public records say, before it is sorted into Congresses. */
export class Findings {
  readonly congresses = new Map<number, FoundBills>();
  readonly people: Person[] = [];
  /** From the CSV rosters of congress-legislators, which have no terms. */
  readonly undatedMembers: { member: Legislator; isCurrent: boolean }[] = [];
  undatedSeats: Seat[] = [];
  /** The tables of Congress folders, by folder. */
  readonly tables = new Map<string, CongressTables>();
  /** What was wrong with each file that could not be read. */
  readonly problems: string[] = [];
  /** For each bill that was left for a later run, what it lacks. */
  readonly incomplete = new Map<string, "title" | "sponsor">();
  filesRead = 0;
  #held = 0;

  /** Counts what is about to be kept in memory. */
  hold(bytes: number): void {
    this.#held += bytes;
    if (this.#held <= MAX_KEPT_MEGABYTES * MEGABYTE) return;
    throw new TooManyRecords(`These sources hold over ${MAX_KEPT_MEGABYTES} MB of records. Convert fewer at a time.`);
  }

  addBill({ members, ...found }: BillRecord): void {
    const { bill_id } = found.bill;
    const congress = Number.parseInt(bill_id, 10);
    const { records } = this.#of(congress);
    const record = this.#copyToKeep(found);
    const other = records.get(bill_id) ?? record;
    const [older, newer] = other.updated > record.updated ? [record, other] : [other, record];
    const merged = () => ({
      bill: mergeBills(withoutVitiated(older.bill, newer.vitiations), newer.bill),
      signatures: mergeSignatures(older.signatures, newer.signatures),
      updated: newer.updated,
      vitiations: { ...older.vitiations, ...newer.vitiations },
    });
    records.set(bill_id, other === record ? record : merged());
    this.addMembers(congress, members);
  }

  addMembers(congress: number, members: readonly Legislator[]): void {
    const known = this.#of(congress).members;
    for (const member of members) {
      const earlier = known.get(memberKey(member));
      if (earlier && (earlier.party !== null || member.party === null)) continue;
      const copy = this.#copyToKeep({ ...member, thomas: member.thomas ?? earlier?.thomas ?? null });
      known.set(memberKey(copy), copy);
    }
  }

  /** A string that was cut from a file's text would keep all of that text in memory. */
  #copyToKeep<T>(value: T): T {
    const json = JSON.stringify(value);
    this.hold(json.length);
    return JSON.parse(json);
  }

  #of(congress: number): FoundBills {
    return this.congresses.getOrInsertComputed(congress, () => ({ records: new Map(), members: new Map() }));
  }
}
