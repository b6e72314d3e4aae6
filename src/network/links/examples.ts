import { type Example, Examples } from "../../learn/fit-perceptron.ts";
import type { Columns } from "../../learn/perceptron.ts";
import { type Random, shuffle } from "../../learn/random.ts";
import type { House } from "../house.ts";
import { lessonsOf, midtermOf, type Sequel } from "./hindsight.ts";
import type { PairEvidence } from "./pair-evidence.ts";
import { PAIR_FEATURES, type PairModel } from "./pair-model.ts";
import { type SigningRecord, timeOffset } from "./record.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { onBill } from "./snapshot.ts";
import type { Lesson } from "./walk/supervised-walk.ts";

/** A day of a past Congress, with what followed it. */
export interface Cut {
  readonly record: SigningRecord;
  readonly house: House;
  readonly evidence: SignerEvidence;
  readonly lessons: readonly Lesson[];
  readonly sequels: readonly Sequel[];
}

const GAPS = ["last_", "roster_", "seat_", "referral_"];
const GAP_CHANCE = 0.06;
const CHOICE_BILLS = 9000;
const SIGNERS_A_BILL = 8;
const OTHERS_A_BILL = 24;
/** From each cut. */
const LINKED_PAIRS = 8000;
const UNLINKED_PAIRS = 22_000;

export function sampleOf<T>(items: readonly T[], count: number, random: Random): T[] {
  const shuffled = [...items];
  shuffle(shuffled, random);
  return shuffled.slice(0, count);
}

/** Now and then hides the history, the roster, the seats or the referrals, so that the model learns to do without. */
function withGaps(columns: Columns, random: Random): Columns {
  const hidden = GAPS.filter(() => random() < GAP_CHANCE);
  if (hidden.length === 0) return columns;
  const isHidden = (name: string) => hidden.some((prefix) => name.startsWith(prefix));
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, isHidden(name) ? null : column]));
}

export function paceExamples(cuts: readonly Cut[], random: Random): Examples {
  const examples = new Examples();
  for (const { record, evidence, sequels } of cuts) {
    for (const { bill, signers } of sequels) {
      const outcome = signers.length / (record.size - onBill(bill).length || 1);
      const offset = timeOffset(record);
      examples.add(withGaps(evidence.paceColumnsFor(bill), random), [{ index: 0, outcome, importance: 1, offset }]);
    }
  }
  return examples;
}

/** A bill's later signers against a sample of all who could have signed. Young bills, which people ask about, come first. */
export function choiceExamples(cuts: readonly Cut[], random: Random): Examples {
  const examples = new Examples();
  for (const { record, evidence, sequels } of cuts) {
    const drawn = sequels
      .filter(({ signers }) => signers.length > 0)
      .map((sequel) => ({ sequel, turn: random() * (sequel.bill.bill_id === null ? 200 : sequel.bill.age + 60) }))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, CHOICE_BILLS / cuts.length);
    for (const { sequel } of drawn) {
      const people = new Set(onBill(sequel.bill));
      const open = [...record.members.keys()].filter((member) => !people.has(member));
      const side = (members: number[], outcome: number): Example[] =>
        members.map((index) => ({ index, outcome, importance: SIGNERS_A_BILL / members.length, offset: 0 }));
      examples.add(withGaps(evidence.columnsFor(sequel.bill), random), [
        ...side(sampleOf(sequel.signers, SIGNERS_A_BILL, random), 1),
        ...side(sampleOf(open, OTHERS_A_BILL, random), 0),
      ]);
    }
  }
  return examples;
}

/** Every member gives about as many pairs. The offset undoes the sampling. */
export function addPairExamples(
  examples: Examples,
  part: keyof PairModel,
  cut: Cut,
  evidence: PairEvidence,
  random: Random,
): void {
  const { record, house } = cut;
  const lessons = lessonsOf(record, house, ({ introduced }) => (introduced ?? 0) > record.day === (part === "coming"));
  const count = (side: "linked" | "unlinked") => lessons.reduce((sum, lesson) => sum + lesson[side].length, 0);
  const linkedRate = Math.min(1, LINKED_PAIRS / count("linked"));
  const unlinkedRate = Math.min(1, UNLINKED_PAIRS / count("unlinked"));
  const offset = timeOffset(record) + Math.log(linkedRate / unlinkedRate);
  // The midterm is far from the other cuts on both sides, and is the day most asked about.
  const importance = record.day === midtermOf(record.number) ? 2 : 1;
  for (const { source, linked, unlinked } of lessons) {
    const side = (sponsors: readonly number[], rate: number, outcome: number): Example[] =>
      sponsors.filter(() => random() < rate).map((index) => ({ index, outcome, importance, offset }));
    const columns = withGaps(evidence.columnsFor(source), random);
    examples.add(Object.fromEntries(PAIR_FEATURES[part].map((name) => [name, columns[name]])), [
      ...side(linked, linkedRate, 1),
      ...side(unlinked, unlinkedRate, 0),
    ]);
  }
}
