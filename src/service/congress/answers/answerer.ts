import { InputError } from "../../../errors/input-error.ts";
import { Refusal } from "../../../errors/refusal.ts";
import { knownOn } from "../../../network/as-of.ts";
import { termOf } from "../../../network/days.ts";
import { SYNTHETIC_CONGRESS, syntheticCongress } from "../../../network/synthetic/synthetic-congress.ts";
import { packed, unpacked } from "../packing.ts";
import { Recent } from "../recent.ts";
import { partners, signers } from "./links.ts";
import { directory, member, network } from "./network.ts";
import { forecast, pending } from "./passage.ts";
import { type Forecasting, Study } from "./study.ts";

const QUESTIONS = { directory, network, member, pending, forecast, signers, partners };
export type Questions = typeof QUESTIONS;

const KEPT_CONGRESSES = 2;
/** The sample stops partway through its term, so that it has bills to forecast. */
const SAMPLE_DAYS = 450;

export interface Question {
  readonly name: keyof Questions;
  readonly asked: object;
  /** The revisions of the Congress and of its history. */
  readonly key: string;
  /** Those records, the subject's first. They are sent only when the thread lacks them. */
  readonly records?: readonly Uint8Array[];
}

/** An error loses its class between threads. */
export type Reply =
  | { readonly answer: unknown }
  | { readonly lacksRecords: true }
  | { readonly refused: Pick<Refusal, "kind" | "message" | "field"> };

/** The part of the forecasting thread that is not wiring. */
export function answerer(models: Forecasting): (question: Question | "sample") => Promise<Reply> {
  const studies = new Recent<Study>(KEPT_CONGRESSES);
  return async (question) => {
    if (question === "sample") {
      return { answer: packed(knownOn(syntheticCongress(), termOf(SYNTHETIC_CONGRESS).first + SAMPLE_DAYS)) };
    }
    const { name, asked, key, records: [subject, ...history] = [] } = question;
    if (!subject && !studies.has(key)) return { lacksRecords: true };
    try {
      const study = studies.get(key, () => new Study(models, unpacked(subject), () => history.map(unpacked)));
      return { answer: await QUESTIONS[name](study, asked as never) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { kind = "invalid", field } = error instanceof Refusal ? error : {};
      return { refused: { kind, field, message: error.message } };
    }
  };
}
