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
import type { SigningRecord } from "./record.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { liftsOf, paceOf, type SignerModel } from "./signers/signer-model.ts";
import { draftOf, type KnownBill } from "./snapshot.ts";
import { centred, cosinesOf, edgesOf, logsOf, meanRow, tiesOf } from "./ties.ts";
import type { Trait } from "./traits.ts";
import { UNREACHED } from "./walk/random-walk.ts";

/** So many of the bills that gather signers fastest are scored one by one. The rest count as their sponsor's next. */
const LIVELY_BILLS = 700;

/** A bill whose title is this like one of the last Congress is taken to be that bill again. */
const RENEWAL = 0.6;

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
    this.#partyDid = record.roster && partyShares(record.roster.party, edges);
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

/** The share of a member's party (the row) who have signed for a sponsor (the column). */
function partyShares(party: Trait, edges: Matrix): Matrix {
  const members = Array.from({ length: edges.rows }, (_, member) => member);
  const shares = zeros(edges.rows);
  for (const member of members) {
    const fellows = members.filter((other) => party.isShared(member, other));
    rowOf(shares, member).set(fellows[0] < member ? rowOf(shares, fellows[0]) : meanRow(edges, fellows));
  }
  return shares;
}

/** How well each sponsor's failed bills of the last Congress, which may yet come back, drew a member's neighbours. */
function unrenewedAppeal(signers: SignerEvidence, neighbours: Matrix): Matrix | null {
  const { size, bills, history } = signers.record;
  if (!history) return null;
  const { served } = history;
  const renewals = bills.flatMap((bill) => signers.forerunnersOf(bill).filter(({ likeness }) => likeness >= RENEWAL));
  const renewed = new Set(renewals.map(({ bill }) => bill));
  const edges = edgesOf(
    tiesOf(
      size,
      history.bills.filter((bill) => !bill.hasPassed && !renewed.has(bill)),
    ),
  );
  const shares = product(rowShares(mapped(neighbours, (worth, _, other) => worth * served[other])), edges);
  // About zero for a typical pair, which is what a new sponsor gets.
  return mapped(shares, (share, _, sponsor) => served[sponsor] * Math.log((share + 0.03) / 0.08));
}
