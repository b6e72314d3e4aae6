import { addTo, columnOf, type Matrix, rowOf, totalOf, vectorOf } from "../../../learn/dense.ts";
import type { Columns } from "../../../learn/perceptron.ts";
import { Interests } from "../interests.ts";
import type { SigningRecord } from "../record.ts";
import { type KnownBill, onBill, type PastBill } from "../snapshot.ts";
import { cosigningOf, cosinesOf, logsOf, meanRow, pullsOf } from "../ties.ts";
import { billColumns, forerunnerColumns } from "./bill-columns.ts";
import { DrawingPower } from "./drawing-power.ts";
import { SimilarTitles } from "./similar-titles.ts";

export interface SimilarBill<Bill = KnownBill | PastBill> {
  readonly bill: Bill;
  readonly likeness: number;
}

const SIMILAR_BILLS = 20;
const LATEST_SIGNERS = 5;
const PULL_PENALTY = 1;

/** What speaks for or against each member's signing a bill. */
export class SignerEvidence {
  readonly record: SigningRecord;
  /** How alike two members are in the bills that they are on. */
  readonly alike: Matrix;
  readonly pulls: Matrix;
  readonly subtopics: Interests;
  readonly referrals: Interests;
  readonly #titles: SimilarTitles;
  readonly #lastTitles: SimilarTitles;
  readonly #drawing: DrawingPower;
  readonly #forerunners = new WeakMap<KnownBill, SimilarBill<PastBill>[]>();
  readonly #bySponsor = new Map<number, Columns>();

  constructor(
    record: SigningRecord,
    lastTitles = new SimilarTitles(record.history?.bills.map(({ title }) => title) ?? []),
  ) {
    const { size, bills } = record;
    const cosigning = cosigningOf(size, bills);
    this.record = record;
    this.alike = cosinesOf(cosigning);
    this.pulls = pullsOf(cosigning, PULL_PENALTY);
    this.subtopics = new Interests(size, bills, ({ subtopic }) => subtopic);
    this.referrals = new Interests(size, bills, ({ committees }) => committees[0]);
    this.#titles = new SimilarTitles(bills.map(({ title }) => title));
    this.#lastTitles = lastTitles;
    this.#drawing = new DrawingPower(record);
  }

  /** Other bills of this Congress with a title like this one's. */
  similarTo(bill: KnownBill): SimilarBill<KnownBill>[] {
    const { bills } = this.record;
    return this.#titles
      .find(bill.title, SIMILAR_BILLS, (at) => bills[at] !== bill)
      .map(({ title, likeness }) => ({ bill: bills[title], likeness }));
  }

  /** The same in the last Congress. */
  forerunnersOf(bill: KnownBill): SimilarBill<PastBill>[] {
    const bills = this.record.history?.bills ?? [];
    return this.#forerunners.getOrInsertComputed(bill, () =>
      this.#lastTitles.find(bill.title, SIMILAR_BILLS).map(({ title, likeness }) => ({ bill: bills[title], likeness })),
    );
  }

  /** What a bill is like, whoever is asked to sign it. */
  paceColumnsFor(bill: KnownBill): Columns {
    const forerunners = this.record.history && this.forerunnersOf(bill);
    return {
      ...billColumns(this.record, bill),
      ...forerunnerColumns(bill, forerunners),
      ...this.#drawing.columnsFor(bill),
    };
  }

  /** A value for each member. */
  columnsFor(bill: KnownBill): Columns {
    const { record, alike, pulls } = this;
    const { size, roster, committees, history, topics } = record;
    const people = onBill(bill);
    const similar = { present: this.similarTo(bill), last: this.forerunnersOf(bill) };
    const [present, last] = [echoOf(size, similar.present), history && echoOf(size, similar.last)];
    const pull = meanRow(pulls, people);
    return {
      ...billColumns(record, bill),
      ...record.asCosponsor,
      ...this.#sponsorColumns(bill.sponsor),
      alike: standing(meanRow(alike, people), people),
      alike_latest: standing(meanRow(alike, people.slice(-LATEST_SIGNERS)), people),
      pull: standing(pull, people),
      pull_total: vectorOf(size, (member) => Math.asinh(20 * people.length * pull[member])),
      topic: topics.leaning(bill.topic),
      subtopic: this.subtopics.leaning(bill.subtopic),
      similar_titles: present.sum,
      similar_title: present.best,
      closest_title: similar.present[0]?.likeness ?? 0,
      last_similar_titles: last?.sum,
      last_similar_title: last?.best,
      last_closest_title: history && (similar.last[0]?.likeness ?? 0),
      roster_party_share: roster?.party.sharesAmong(people),
      roster_state_share: roster?.state.sharesAmong(people).map(Math.sqrt),
      roster_gender_share: roster?.gender.sharesAmong(people),
      seat_colleague_share: committees && meanRow(committees.shared, people),
      referral_leaning: this.referrals.leaning(bill.committees[0]),
      referral_seat: this.#seatsOn(bill),
    };
  }

  #seatsOn({ committees: referred }: KnownBill): Float64Array | null {
    const { size, committees } = this.record;
    if (!committees || referred.length === 0) return null;
    const seats = new Float64Array(size);
    for (const id of referred)
      for (const member of committees.seated.get(id) ?? []) seats[member] += 1 / referred.length;
    return seats;
  }

  #sponsorColumns(sponsor: number): Columns {
    const { ties, closeTies, freshTies, lastTies, roster, committees } = this.record;
    const given = (matrix: Matrix | null) => (matrix && sponsor >= 0 ? logsOf(columnOf(matrix, sponsor)) : null);
    const taken = (matrix?: Matrix | null) => (matrix && sponsor >= 0 ? logsOf(rowOf(matrix, sponsor)) : null);
    return this.#bySponsor.getOrInsertComputed(sponsor, () => ({
      ties: given(ties),
      close_ties: given(closeTies),
      fresh_ties: given(freshTies),
      returned_ties: taken(ties),
      alike_sponsor: sponsor >= 0 ? standing(rowOf(this.alike, sponsor), [sponsor]) : null,
      last_ties: given(lastTies),
      last_returned_ties: taken(lastTies),
      roster_same_party: sponsor >= 0 ? roster?.party.sharesAmong([sponsor]) : null,
      roster_same_state: sponsor >= 0 ? roster?.state.sharesAmong([sponsor]) : null,
      seat_shared: taken(committees?.shared),
      seat_subcommittees: taken(committees?.sharedSubcommittees),
    }));
  }
}

/** For each member, the likeness of the closest similar bill that the member was on, and a sum over all of them. */
function echoOf(size: number, similar: readonly SimilarBill[]): { best: Float64Array; sum: Float64Array } {
  const [best, sum] = [new Float64Array(size), new Float64Array(size)];
  for (const { bill, likeness } of similar) {
    const people = onBill(bill);
    const worth = (100 * likeness ** 2) / Math.sqrt(people.length + 4);
    for (const member of people) {
      best[member] = Math.max(best[member], likeness ** 2);
      sum[member] += worth;
    }
  }
  return { best, sum: logsOf(sum) };
}

/** In standard deviations from the mean of those who are not on the bill. */
function standing(values: Float64Array, people: readonly number[]): Float64Array {
  const others = values.slice();
  const count = values.length - people.length || 1;
  for (const person of people) others[person] = 0;
  const mean = totalOf(others) / count;
  for (const person of people) others[person] = mean;
  let squares = 0;
  for (let member = 0; member < others.length; member++) squares += (others[member] - mean) ** 2;
  const deviation = Math.sqrt(squares / count) + 1e-9;
  const result = new Float64Array(values.length).fill(-mean / deviation);
  addTo(result, others, 1 / deviation);
  return result;
}
