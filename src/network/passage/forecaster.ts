import { InputError } from "../../errors/input-error.ts";
import { quoted } from "../../errors/wording.ts";
import type { Congress } from "../congress.ts";
import { type Day, isoDateOf } from "../days.ts";
import { type Docket, docketReader } from "./docket.ts";
import { Judge } from "./judge.ts";
import { lawChanceIn } from "./law-chance.ts";
import { previousOf } from "./outcomes.ts";
import type { PassageModel } from "./parameters.ts";
import type { Reason } from "./reasons.ts";
import { type Observer, observerOf, type Question, type Situation } from "./situation.ts";
import { bitsOf, type SourceName, sourcesIn } from "./sources.ts";

/** A bill is `passed_undated` if it passed on an unknown day, which may be later. It is then forecast as if pending. */
export type PassageStatus = "pending" | "passed" | "passed_undated" | "failed";

export interface PassageForecast {
  readonly bill_id: string;
  /** That it passes the House. */
  readonly probability: number;
  /** Never above `probability`. Null if the model or the records cannot say. */
  readonly law_probability: number | null;
  readonly status: PassageStatus;
  /** The date at whose end this holds, and the days since introduction. */
  readonly as_of: string;
  readonly day: number;
  /** None once it has passed or failed. */
  readonly reasons: readonly Reason[];
  /** The kinds of record that the forecast had to do without. */
  readonly lacks: readonly SourceName[];
}

const MAX_DAYS = 3650;

export function checkDays(days: number): void {
  if (!Number.isInteger(days) || days < 0 || days > MAX_DAYS) {
    throw new InputError(`The days since introduction must be a whole number from 0 to ${MAX_DAYS}.`);
  }
}

/** Forecasts the H.R. bills of one Congress. Making one is the slow part, so keep it while the records stand. */
export class PassageForecaster {
  readonly #docket: Docket;
  readonly #observe: Observer;
  readonly #judge: Judge;
  readonly #lawChance: ReturnType<typeof lawChanceIn>;

  /** The Congresses come oldest first, and the last, which needs its topics, is the subject. */
  constructor(model: PassageModel, congresses: readonly Congress[], withheld: readonly SourceName[] = []) {
    const subject = congresses[congresses.length - 1];
    const previous = previousOf(subject, congresses);
    const docketOf = docketReader(model.lexicon);
    this.#docket = docketOf(subject);
    this.#observe = observerOf(this.#docket, previous ? docketOf(previous) : null, bitsOf(withheld));
    this.#judge = new Judge(model);
    this.#lawChance = lawChanceIn(subject);
  }

  /** Every bill introduced by a date, in order of introduction. */
  asOf(day: Day): PassageForecast[] {
    return this.#answer(
      this.#docket.filings.flatMap(({ introduced }, bill) => (introduced <= day ? [{ bill, day }] : [])),
    );
  }

  /** The bills still pending on a date, likeliest first. */
  pending(day: Day): PassageForecast[] {
    return this.asOf(day)
      .filter(({ status }) => status === "pending")
      .sort((a, b) => b.probability - a.probability);
  }

  /** Every bill, each some days after its own introduction. */
  afterDays(days: number): PassageForecast[] {
    checkDays(days);
    return this.#answer(this.#docket.filings.map(({ introduced }, bill) => ({ bill, day: introduced + days })));
  }

  /** One bill on its first day, at every `step` days after it, on the day it passed, and on the date `until`. */
  overTime(billId: string, until: Day, step = 7): PassageForecast[] {
    const { filings, term, number } = this.#docket;
    const bill = filings.findIndex(({ bill_id }) => bill_id === billId);
    if (bill < 0) throw new InputError(`Congress ${number} has no dated H.R. bill ${quoted(billId)}.`);
    if (!Number.isInteger(step) || step < 1) throw new InputError("The step must be a whole number of days, from 1.");
    const { introduced } = filings[bill];
    const settled = Math.min(until, this.#passedOn(bill) ?? term.last);
    const steps = Array.from({ length: Math.ceil((settled - introduced) / step) }, (_, at) => introduced + at * step);
    const days = [...new Set([...steps, settled, until])].filter((day) => day >= introduced);
    return this.#answer(days.map((day) => ({ bill, day })));
  }

  /** A passage with no date is sure to be past only when the term is. */
  #passedOn(bill: number): Day | null {
    const { records, filings, term } = this.#docket;
    const { passed_house, passed_house_date } = records[bill];
    const day = passed_house_date ?? (passed_house ? term.last : null);
    return day === null ? null : Math.max(day, filings[bill].introduced);
  }

  #answer(questions: readonly Question[]): PassageForecast[] {
    const forecasts = new Array<PassageForecast>(questions.length);
    // A bill that has passed is looked at as it stood on that day.
    const looks = questions.map(({ bill, day }) => ({ bill, day: Math.min(day, this.#passedOn(bill) ?? day) }));
    this.#observe(looks, (situation, at) => {
      const { bill_id, introduced } = situation.bill;
      const { day } = questions[at];
      const { probability, law_probability, status, reasons } = this.#verdict(questions[at], situation);
      const lacks = sourcesIn(situation.lacks);
      forecasts[at] = {
        bill_id,
        probability,
        law_probability,
        status,
        as_of: isoDateOf(day),
        day: day - introduced,
        reasons,
        lacks,
      };
    });
    return forecasts;
  }

  #verdict(
    { bill, day }: Question,
    situation: Situation,
  ): Pick<PassageForecast, "probability" | "law_probability" | "status" | "reasons"> {
    const record = this.#docket.records[bill];
    const passedOn = this.#passedOn(bill);
    const ifPassed = this.#judge.law(situation);
    if (passedOn !== null && passedOn <= day) {
      return {
        probability: 1,
        law_probability: this.#lawChance(record, passedOn, ifPassed, day),
        status: "passed",
        reasons: [],
      };
    }
    if (day >= this.#docket.term.last) return { probability: 0, law_probability: 0, status: "failed", reasons: [] };
    const { probability, reasons } = this.#judge.house(situation);
    return {
      probability,
      law_probability: ifPassed === null ? null : probability * ifPassed,
      status: record.passed_house && record.passed_house_date === null ? "passed_undated" : "pending",
      reasons: reasons(),
    };
  }
}
