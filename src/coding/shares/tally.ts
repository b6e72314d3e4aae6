import { Counts } from "../../learn/counts.ts";
import type { Codes, Scheme } from "../../topics/codebooks/codebook.ts";
import type { BillRecord } from "../bill-record.ts";
import { inForce } from "../coding.ts";

/** A major, or null for a bill that people found not codable. */
export type Topic = string | null;

/** Puts codes in the terms that the shares are in. `scheme` is null for the project's own codebook. */
export type Translate = (codes: Codes, scheme: Scheme | null) => string;

/** An accepted bill that a person has coded since. `stratum` is the major that it was first accepted under. */
export interface Seen {
  readonly stratum: string;
  readonly topic: Topic;
  readonly arrived_at: string;
  readonly coded_at: string;
}

export interface Audited extends Seen {
  readonly title_key: string;
  /** The coder and the machine differ, and nobody has ruled. `topic` is then the coder's. */
  readonly isUndecided: boolean;
}

/** The accepted bills that had one chance of being audited. */
export class Cohort {
  /** Those that stand on the machine's word, by stratum and then by their major now. */
  readonly unchecked = new Map<string, Counts<Topic>>();
  readonly audits: Audited[] = [];
  /** Those that people picked out and coded, and so no random sample. */
  readonly picked: Seen[] = [];
  /** When each bill arrived whose audit is still to come. */
  readonly pending: string[] = [];

  /** Late twins come with their audits done, but those are of old titles alone while the new ones wait. */
  get isAudited(): boolean {
    return this.audits.some(({ arrived_at, coded_at }) => arrived_at <= coded_at || this.pending.length === 0);
  }
}

/** What the bills of one period say of its topics. */
export class ShareTally {
  /** Codes as they stand, whoever gave them. */
  readonly counted = new Counts<Topic>();
  /** Codes from people and rules, which are taken as right. Audits are in their cohorts instead. */
  readonly known = new Counts<Topic>();
  /** Bills that wait for a coder or a ruling, by their best guess if there is one. */
  readonly waiting = new Counts<string | undefined>();
  readonly cohorts = new Map<number, Cohort>();
  readonly #translate: Translate;

  constructor(translate: Translate) {
    this.#translate = translate;
  }

  add(bill: BillRecord): void {
    const { status, prediction, major, minor, codebook, created_at: arrived_at } = bill;
    const { predicted_major, predicted_minor } = prediction;
    const guess = predicted_major && this.#translate({ major: predicted_major, minor: predicted_minor }, null);
    const isWaiting = status === "review" || status === "disputed";
    const topic = status === "accepted" ? guess : major && this.#translate({ major, minor }, codebook);
    if (!isWaiting) this.counted.add(topic);

    const cohort = this.#cohortOf(bill);
    const stratum = bill.first_accepted ? this.#translate(bill.first_accepted, null) : (guess as string);
    const [first] = inForce(bill.codings);
    const seen = first && { stratum, topic, arrived_at, coded_at: first.at };
    if (
      cohort &&
      first?.purpose === "audit" &&
      bill.audited_major !== null &&
      (!isWaiting || first.action !== "question")
    ) {
      const found = isWaiting
        ? first.major && this.#translate({ major: first.major, minor: first.minor }, null)
        : topic;
      cohort.audits.push({ ...seen, topic: found, title_key: bill.title_key, isUndecided: isWaiting });
    } else if (isWaiting) {
      this.waiting.add(guess ?? undefined);
    } else if (cohort && status === "accepted") {
      cohort.unchecked.getOrInsertComputed(stratum, () => new Counts()).add(topic);
      if (bill.awaits === "audit") cohort.pending.push(arrived_at);
    } else {
      this.known.add(topic);
      // One that a recode sent to review left the audit then, and not when it was coded.
      cohort?.picked.push({ ...seen, coded_at: bill.first_accepted?.sent_back_at ?? seen.coded_at });
    }
  }

  /** A bill that fits a rule can no longer be audited, so neither it nor its earlier audit speaks for the others. */
  #cohortOf({ rule, title_changed, first_accepted, audit_chance, status }: BillRecord): Cohort | undefined {
    const chance = first_accepted?.audit_chance || (audit_chance ?? (status === "accepted" ? 0 : null));
    if (chance === null || rule !== null || title_changed) return undefined;
    return this.cohorts.getOrInsertComputed(chance, () => new Cohort());
  }
}
