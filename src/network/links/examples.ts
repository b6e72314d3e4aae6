import { type Example, Examples } from "../../learn/fit-perceptron.ts";
import type { Columns } from "../../learn/perceptron.ts";
import { type Random, shuffle } from "../../learn/random.ts";
import type { Sequel } from "./hindsight.ts";
import type { PairEvidence } from "./pair-evidence.ts";
import { type SigningRecord, timeOffset } from "./record.ts";
import { billColumns } from "./signers/bill-columns.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { onBill } from "./snapshot.ts";
import type { Lesson } from "./walk/supervised-walk.ts";

/** A day of a past Congress, with what followed it. */
export interface Cut {
  readonly record: SigningRecord;
  readonly evidence: SignerEvidence;
  readonly lessons: readonly Lesson[];
  readonly sequels: readonly Sequel[];
}

const GAPS = ["last_", "roster_", "seat_", "referral_"];
const GAP_CHANCE = 0.06;
const CHOICE_BILLS = 9000;
const SIGNERS_A_BILL = 8;
const OTHERS_A_BILL = 24;
const PAIRS = 280_000;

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
  for (const { record, sequels } of cuts) {
    for (const { bill, signers } of sequels) {
      const outcome = signers.length / (record.size - onBill(bill).length || 1);
      const offset = timeOffset(record);
      examples.add(withGaps(billColumns(record, bill), random), [{ index: 0, outcome, importance: 1, offset }]);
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
export function addPairExamples(examples: Examples, cut: Cut, evidence: PairEvidence, cuts: number, random: Random) {
  const { record, lessons } = cut;
  const count = (side: "linked" | "unlinked") => lessons.reduce((sum, lesson) => sum + lesson[side].length, 0);
  const linkedRate = Math.min(1, (0.35 * PAIRS) / cuts / count("linked"));
  const unlinkedRate = Math.min(1, (0.65 * PAIRS) / cuts / count("unlinked"));
  const offset = timeOffset(record) + Math.log(linkedRate / unlinkedRate);
  for (const { source, linked, unlinked } of lessons) {
    const side = (sponsors: readonly number[], rate: number, outcome: number): Example[] =>
      sponsors.filter(() => random() < rate).map((index) => ({ index, outcome, importance: 1, offset }));
    examples.add(withGaps(evidence.columnsFor(source), random), [
      ...side(linked, linkedRate, 1),
      ...side(unlinked, unlinkedRate, 0),
    ]);
  }
}
