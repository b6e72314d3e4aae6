import {
  addTo,
  columnOf,
  type Matrix,
  mapped,
  product,
  rowOf,
  rowShares,
  timesTransposed,
  totalOf,
  vectorOf,
  zeros,
} from "../../learn/dense.ts";
import { sigmoid } from "../../learn/logistic.ts";
import type { Columns } from "../../learn/perceptron.ts";
import { bestFirst } from "../../learn/ranking.ts";
import { factionsOf, partyMeans, unrenewedAppeal } from "./affinities.ts";
import type { SigningRecord } from "./record.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { liftsOf, paceOf, type SignerModel } from "./signers/signer-model.ts";
import { draftOf, type KnownBill } from "./snapshot.ts";
import { centred, cosinesOf, logsOf } from "./ties.ts";
import { UNREACHED } from "./walk/random-walk.ts";

/** So many of the bills that gather signers fastest are scored one by one. The rest count as their sponsor's next. */
const LIVELY_BILLS = 700;

export interface LivelyBill {
  readonly bill: KnownBill;
  readonly pace: number;
  readonly lifts: Float64Array;
}

/** What speaks for or against a member's first signature for each sponsor. */
export class PairEvidence {
  readonly record: SigningRecord;
  readonly lively: LivelyBill[] = [];
  readonly #visits: Matrix;
  /** A row for each sponsor: the signatures to expect from each member on the sponsor's present bills. */
  readonly #expected: Matrix;
  /** The same for the average member. */
  readonly #pace: Float64Array;
  /** A row for each sponsor: each member's lift for a draft with no title. */
  readonly #nextBill: Matrix;
  readonly #similarity: Matrix;
  readonly #neighboursDid: Matrix;
  readonly #factions: Matrix;
  readonly #partyDid: Matrix | null;
  readonly #unrenewed: Matrix | null;
  readonly #topicMatch: Matrix;
  readonly #referralMatch: Matrix | null;

  constructor(signers: SignerEvidence, model: Pick<SignerModel, "pace" | "choice">, visits: Matrix) {
    const { record, referrals } = signers;
    const { size, edges, topics } = record;
    this.record = record;
    this.#visits = visits;
    this.#nextBill = zeros(size);
    for (let sponsor = 0; sponsor < size; sponsor++) {
      const draft = draftOf({ title: "", topic: null, subtopic: null, sponsor });
      rowOf(this.#nextBill, sponsor).set(liftsOf(model, signers, draft));
    }

    this.#expected = zeros(size);
    this.#pace = new Float64Array(size);
    const bills = record.bills.filter(({ sponsor }) => sponsor >= 0);
    const paces = bills.map((bill) => paceOf(model, signers, bill));
    for (const [rank, at] of bestFirst(paces).entries()) {
      const [bill, pace] = [bills[at], paces[at]];
      const lifts = rank < LIVELY_BILLS ? liftsOf(model, signers, bill) : rowOf(this.#nextBill, bill.sponsor);
      if (rank < LIVELY_BILLS) this.lively.push({ bill, pace, lifts });
      addTo(rowOf(this.#expected, bill.sponsor), lifts, sigmoid(pace));
      this.#pace[bill.sponsor] += sigmoid(pace);
    }

    const tastes = centred(edges);
    this.#similarity = cosinesOf(timesTransposed(tastes, tastes));
    const neighbours = mapped(this.#similarity, (cosine, one, other) => (one === other ? 0 : Math.max(0, cosine) ** 2));
    this.#neighboursDid = product(rowShares(neighbours), edges);
    this.#unrenewed = unrenewedAppeal(signers, neighbours);
    this.#factions = factionsOf(record);
    this.#partyDid = record.roster && partyMeans(record.roster.party, edges);
    this.#topicMatch = topics.matches();
    this.#referralMatch = referrals.joined.size > 0 ? referrals.matches() : null;
  }

  /** A value for each sponsor. */
  columnsFor(member: number): Columns {
    const { size, daysLeft, lastTies, roster, committees, asCosponsor, asSponsor } = this.record;
    const row = (matrix: Matrix) => rowOf(matrix, member);
    const logs = (values: Float64Array, floor: number) => vectorOf(size, (at) => Math.log(values[at] + floor));
    const yearsLeft = (daysLeft + 0.1) / 365;
    const yearly = (expected: Float64Array) => vectorOf(size, (at) => Math.log(expected[at] / yearsLeft + 1e-3));
    const visits = row(this.#visits);
    const nextBill = logs(columnOf(this.#nextBill, member), 1e-3);
    return {
      time_left: yearsLeft,
      log_time_left: Math.log(yearsLeft),
      signatures: asCosponsor.signatures?.[member],
      fresh_signatures: asCosponsor.fresh_signatures?.[member],
      open_bills: yearly(columnOf(this.#expected, member)),
      open_bills_pace: yearly(this.#pace),
      next_bill: nextBill,
      walk: logs(visits, UNREACHED + (0.01 * totalOf(visits)) / size),
      similarity: row(this.#similarity),
      neighbours_did: logs(row(this.#neighboursDid), 0.02),
      factions: row(this.#factions),
      topic_match: row(this.#topicMatch),
      sponsor_fresh_bills: asSponsor.sponsor_fresh_bills,
      referral_match: this.#referralMatch && row(this.#referralMatch),
      last_ties: lastTies && logsOf(row(lastTies)),
      roster_same_state: roster?.state.sharesAmong([member]),
      roster_sponsor_freshman: roster?.isFreshman,
      roster_freshman_next_bill: roster?.isFreshman.map((isFreshman, sponsor) => isFreshman * nextBill[sponsor]),
      roster_party_did: this.#partyDid && logs(row(this.#partyDid), 0.02),
      last_unrenewed: this.#unrenewed && row(this.#unrenewed),
      seat_shared: committees && logsOf(row(committees.shared)),
    };
  }
}
