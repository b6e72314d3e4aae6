import { invalid, Refusal } from "../../../errors/refusal.ts";
import { quoted } from "../../../errors/wording.ts";
import { withTopics } from "../../../network/bill-topics.ts";
import { type Congress, isHouseMeasure, type Legislator, type Measure, personOf } from "../../../network/congress.ts";
import { type Day, isoDateOf } from "../../../network/days.ts";
import { type Graph, graphOf } from "../../../network/graph/graph.ts";
import { layoutOf } from "../../../network/graph/layout.ts";
import { memberMeasures } from "../../../network/graph/member-measures.ts";
import { houseOf } from "../../../network/house.ts";
import type { LinkModel } from "../../../network/links/link-model.ts";
import type { LinkOutlook } from "../../../network/links/outlook.ts";
import { cautionsOn } from "../../../network/passage/cautions.ts";
import type { PassageForecast, PassageForecaster } from "../../../network/passage/forecaster.ts";
import type { PassageModel } from "../../../network/passage/parameters.ts";
import { congressionalId } from "../../../topics/bill-id.ts";
import { CodeMatcher } from "../../../topics/codebooks/code-matcher.ts";
import { type Topic, topicNamer } from "../../../topics/codebooks/codebook.ts";
import type { TopicModel } from "../../../topics/topic-model.ts";
import { Recent } from "../recent.ts";

/** The shipped models, and the library's own ways to prepare them, so that the API and the commands agree. */
export interface Forecasting {
  readonly topics: TopicModel;
  readonly passage: PassageModel;
  readonly links: LinkModel;
  forecasterOf(congresses: readonly Congress[]): Promise<PassageForecaster>;
  outlookOf(congresses: readonly Congress[], asOf: string): Promise<LinkOutlook>;
}

export interface Scope {
  readonly day?: Day;
  /** A major's code or name. */
  readonly topic?: string;
}

/** How many dates, or pairs of a date and a topic, stay prepared. */
const KEPT = { rankings: 3, outlooks: 2, networks: 2 };

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

const networkOf = (graph: Graph) => ({
  graph,
  measures: once(() => memberMeasures(graph)),
  places: once(() => layoutOf(graph)),
});

/** One revision of a Congress, with what has been worked out about it so far. */
export class Study {
  readonly models: Forecasting;
  /** With the shipped classifier's topics, which the forecasts were trained on. */
  readonly congress: Congress;
  readonly bills: ReadonlyMap<string, Measure>;
  /** The House, by id. */
  readonly members: ReadonlyMap<string, Legislator>;
  readonly topicName: (code: string | null | undefined) => string | null;
  readonly forecaster = once(() => this.models.forecasterOf(this.#withHistory()));
  readonly #withHistory: () => Congress[];
  readonly #rankings = new Recent<ReturnType<Study["ranking"]>>(KEPT.rankings);
  readonly #outlooks = new Recent<Promise<LinkOutlook>>(KEPT.outlooks);
  readonly #networks = new Recent<ReturnType<typeof networkOf>>(KEPT.networks);

  constructor(models: Forecasting, congress: Congress, history: () => Congress[]) {
    const nameOf = topicNamer(models.topics.codebook);
    this.models = models;
    this.congress = withTopics(congress, models.topics);
    this.bills = new Map(this.congress.bills.map((bill) => [bill.bill_id, bill]));
    this.members = new Map(houseOf(congress, isHouseMeasure).members.map((one) => [one.legislator_id, one]));
    this.topicName = (code) => nameOf(code ?? null) ?? null;
    this.#withHistory = once(() => [...history(), this.congress]);
  }

  /** The bills pending on a day, likeliest first. */
  ranking(day: Day): Promise<{ pending: PassageForecast[]; cautions: string[] }> {
    return this.#rankings.get(String(day), async () => {
      const all = (await this.forecaster()).asOf(day);
      const pending = all.filter(({ status }) => status === "pending").sort((a, b) => b.probability - a.probability);
      return { pending, cautions: this.passageCautions(all) };
    });
  }

  passageCautions(forecasts: readonly PassageForecast[]): string[] {
    return cautionsOn(this.models.passage, this.#withHistory(), forecasts);
  }

  outlook(day: Day): Promise<LinkOutlook> {
    return this.#outlooks.get(String(day), () => this.models.outlookOf(this.#withHistory(), isoDateOf(day)));
  }

  network({ day, topic: given }: Scope) {
    const topic = this.topic(given);
    return this.#networks.get(`${day} ${topic?.code}`, () => networkOf(graphOf(this.congress, { asOf: day, topic })));
  }

  topic(given: string | undefined): Topic | undefined {
    if (given === undefined) return undefined;
    const { codebook } = this.models.topics;
    const major = new CodeMatcher(codebook).major(given);
    if (major) return major;
    throw invalid("topic", `${quoted(given)} is no major topic of ${codebook.name}, which the forecasts use.`);
  }

  bill(given: string): Measure {
    const { number } = this.congress;
    const bill = this.bills.get(congressionalId(given, number) ?? given);
    if (bill) return bill;
    throw new Refusal("not_found", `The records of Congress ${number} have no bill ${quoted(given)}.`);
  }

  member(id: string): Legislator {
    const member = this.members.get(id) ?? this.members.get(id.trim().toUpperCase());
    if (member) return member;
    throw new Refusal(
      "not_found",
      `${quoted(id)} is not the id of a House member in Congress ${this.congress.number}.`,
    );
  }

  /** What every list shows of a bill. */
  billView({ bill_id, title, introduced, sponsor_id, topic }: Measure) {
    const sponsor = this.members.get(sponsor_id ?? "");
    return {
      bill_id,
      title,
      introduced: introduced === null ? null : isoDateOf(introduced),
      sponsor: sponsor ? personOf(sponsor) : null,
      topic: topic ?? null,
      topic_name: this.topicName(topic),
    };
  }
}
