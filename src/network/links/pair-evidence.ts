import {
  addTo,
  columnOf,
  entryOf,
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
import { valuesAt } from "./record.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { liftsOf, paceOf, type SignerModel } from "./signers/signer-model.ts";
import { draftOf, type KnownBill } from "./snapshot.ts";
import { centred, cosinesOf, logsOf } from "./ties.ts";
import { UNREACHED } from "./walk/random-walk.ts";

/** So many of the bills that are gathering signers fastest are scored member by member. They get most signatures. */
const LIVELY_BILLS = 800;

export interface LivelyBill {
  readonly bill: KnownBill;
  readonly pace: number;
  readonly lifts: Float64Array;
}

/** What speaks for or against a member's first signature for each sponsor. */
export class PairEvidence {
  readonly lively: LivelyBill[];
  readonly #signers: SignerEvidence;
  readonly #visits: Matrix;
  /** A row for each sponsor: the signatures to expect from each member on the sponsor's bills, and on a new one. */
  readonly #expected: Matrix;
  readonly #nextBill: Matrix;
  readonly #pace: Float64Array;
  readonly #similarity: Matrix;
  readonly #neighboursDid: Matrix;
  readonly #neighboursJustDid: Matrix;
  readonly #byParty: Float64Array[];
  readonly #topicMatch: Matrix;
  readonly #referralMatch: Matrix;

  constructor(signers: SignerEvidence, model: Pick<SignerModel, "pace" | "choice">, visits: Matrix) {
    const { record } = signers;
    const { size, edges, freshTies, topics } = record;
    this.#signers = signers;
    this.#visits = visits;

    const bills = record.bills.filter(({ sponsor }) => sponsor >= 0);
    const paces = bills.map((bill) => paceOf(model, record, bill));
    this.#nextBill = zeros(size);
    for (let sponsor = 0; sponsor < size; sponsor++) {
      const draft = draftOf({ title: "", topic: null, subtopic: null, sponsor });
      rowOf(this.#nextBill, sponsor).set(liftsOf(model, signers, draft));
    }
    this.#expected = zeros(size);
    this.#pace = new Float64Array(size);
    this.lively = [];
    for (const [rank, at] of bestFirst(paces).entries()) {
      const [bill, pace] = [bills[at], paces[at]];
      const lifts = rank < LIVELY_BILLS ? liftsOf(model, signers, bill) : rowOf(this.#nextBill, bill.sponsor);
      if (rank < LIVELY_BILLS) this.lively.push({ bill, pace, lifts });
      addTo(rowOf(this.#expected, bill.sponsor), lifts, sigmoid(pace));
      this.#pace[bill.sponsor] += sigmoid(pace);
    }

    const tastes = centred(edges);
    this.#similarity = cosinesOf(timesTransposed(tastes, tastes));
    const neighbours = rowShares(
      mapped(this.#similarity, (cosine, one, other) => (one === other ? 0 : Math.max(0, cosine) ** 2)),
    );
    this.#neighboursDid = product(neighbours, edges);
    this.#neighboursJustDid = product(
      neighbours,
      mapped(freshTies, (fresh) => Math.min(1, fresh)),
    );
    this.#topicMatch = topics.matches();
    this.#referralMatch = signers.referrals.matches();
    this.#byParty = record.members.map((_, sponsor) => {
      const cosponsors = [...columnOf(edges, sponsor).entries()].flatMap(([member, edge]) => (edge ? [member] : []));
      return record.roster?.party.sharesAmong([sponsor, ...cosponsors]) ?? new Float64Array(size);
    });
  }

  /** A value for each sponsor. */
  columnsFor(member: number): Columns {
    const { record, alike, pulls } = this.#signers;
    const { size, ties, lastTies, roster, committees } = record;
    const row = (matrix: Matrix) => rowOf(matrix, member);
    const logs = (values: Float64Array, floor: number) => vectorOf(size, (at) => Math.log(values[at] + floor));
    const timeLeft = (record.daysLeft + 1) / 365;
    const visits = row(this.#visits);
    return {
      ...valuesAt(record.asCosponsor, member),
      ...record.asSponsor,
      time_left: timeLeft,
      walk: logs(visits, UNREACHED + (0.01 * totalOf(visits)) / size),
      open_bills: logs(
        columnOf(this.#expected, member).map((expected) => expected / timeLeft),
        1e-3,
      ),
      open_bills_pace: logs(
        this.#pace.map((pace) => pace / timeLeft),
        1e-3,
      ),
      next_bill: logs(columnOf(this.#nextBill, member), 1e-3),
      returned_ties: logsOf(columnOf(ties, member)),
      similarity: row(this.#similarity),
      alike: row(alike),
      pull: vectorOf(size, (sponsor) => Math.asinh(50 * entryOf(pulls, sponsor, member))),
      neighbours_did: logs(row(this.#neighboursDid), 0.02),
      neighbours_just_did: logs(row(this.#neighboursJustDid), 0.01),
      topic_match: row(this.#topicMatch),
      referral_match: this.#signers.referrals.joined.size > 0 ? row(this.#referralMatch) : null,
      last_ties: lastTies && logsOf(row(lastTies)),
      last_returned_ties: lastTies && logsOf(columnOf(lastTies, member)),
      roster_same_party: roster?.party.sharesAmong([member]),
      roster_same_state: roster?.state.sharesAmong([member]),
      roster_same_gender: roster?.gender.sharesAmong([member]),
      roster_party_share: roster && vectorOf(size, (sponsor) => this.#byParty[sponsor][member]),
      seat_shared: committees && logsOf(row(committees.shared)),
      seat_subcommittees: committees && logsOf(row(committees.sharedSubcommittees)),
    };
  }
}
