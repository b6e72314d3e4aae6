import { InputError } from "../../errors/input-error.ts";
import { type Matrix, rowOf, zeros } from "../../learn/dense.ts";
import { isoDateOf } from "../days.ts";
import { isServing } from "../house.ts";
import { baselineScores } from "./baselines.ts";
import type { LinkModel } from "./link-model.ts";
import { LINK_METHODS, type LinkMethod, type LinkQuestion } from "./methods.ts";
import { PairEvidence } from "./pair-evidence.ts";
import { pairChances } from "./pair-model.ts";
import { recordOf, type SigningRecord } from "./record.ts";
import { SignerEvidence } from "./signers/signer-evidence.ts";
import { signingChances } from "./signers/signer-model.ts";
import { supervisedVisits } from "./walk/walk-model.ts";

export function methodOf({ method, successfulOnly }: LinkQuestion): LinkMethod {
  if (method !== undefined && !LINK_METHODS.includes(method)) {
    throw new InputError(`The method must be one of ${LINK_METHODS.join(", ")}.`);
  }
  return method ?? (successfulOnly ? "supervised-walk" : "combined");
}

/** Every method's scores for one day. Each part is worked out when it is first needed, and kept. */
export class Forecast {
  readonly record: SigningRecord;
  readonly model: LinkModel;
  readonly #scores = new Map<string, Matrix>();
  #signers?: SignerEvidence;
  #pairs?: PairEvidence;
  #successful?: SigningRecord;

  constructor(record: SigningRecord, model: LinkModel) {
    this.record = record;
    this.model = model;
  }

  get signers(): SignerEvidence {
    this.#signers ??= new SignerEvidence(this.record);
    return this.#signers;
  }

  get pairs(): PairEvidence {
    this.#pairs ??= new PairEvidence(this.signers, this.model.signers, this.scores({ method: "supervised-walk" }));
    return this.#pairs;
  }

  /** The records of all bills, or of those that have passed the House by the day. */
  network({ successfulOnly }: LinkQuestion): SigningRecord {
    if (!successfulOnly) return this.record;
    const bills = this.record.bills.filter(({ hasPassed }) => hasPassed);
    if (bills.every(({ signers }) => signers.length === 0)) {
      throw new InputError(
        `No H.R. bill with a cosponsor is known to have passed the House by ${isoDateOf(this.record.day)}, so there is no ` +
          "network of successful bills. Give a later date, or check the columns passed_house and passed_house_date.",
      );
    }
    this.#successful ??= recordOf({ ...this.record, bills });
    return this.#successful;
  }

  /** A row for each cosponsor and a column for each sponsor. */
  scores(question: LinkQuestion): Matrix {
    const key = JSON.stringify([methodOf(question), question.topic, Boolean(question.successfulOnly)]);
    return this.#scores.getOrInsertComputed(key, () => this.#score(question));
  }

  #score(question: LinkQuestion): Matrix {
    const [method, { topic }] = [methodOf(question), question];
    if (method === "combined" && question.successfulOnly) {
      throw new InputError(
        "The combined method's probabilities are for all bills. Choose another method for successful ones.",
      );
    }
    if (method === "combined")
      return this.#withoutAbsentees(topic === undefined ? this.#combined() : this.#onTopic(topic));
    const network = this.network(question);
    if (method === "supervised-walk") return supervisedVisits(network, this.model.walk, topic);
    return baselineScores(network, method, topic);
  }

  #combined(): Matrix {
    const { size } = this.record;
    const chances = zeros(size);
    for (let member = 0; member < size; member++) {
      rowOf(chances, member).set(pairChances(this.model.pairs, this.record, this.pairs.columnsFor(member)));
    }
    return chances;
  }

  /** The chance of signing at least one of the sponsor's present bills on the topic, taken as independent. */
  #onTopic(topic: string): Matrix {
    const { size, bills } = this.record;
    const chances = zeros(size);
    for (const bill of bills.filter((bill) => bill.topic === topic && bill.sponsor >= 0)) {
      for (const [member, chance] of signingChances(this.model.signers, this.signers, bill).entries()) {
        chances.values[member * size + bill.sponsor] += chance * (1 - chances.values[member * size + bill.sponsor]);
      }
    }
    return chances;
  }

  #withoutAbsentees(chances: Matrix): Matrix {
    const { members, day } = this.record;
    for (const [at, member] of members.entries()) if (!isServing(member, day)) rowOf(chances, at).fill(0);
    return chances;
  }
}
