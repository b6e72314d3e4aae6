import { InputError } from "../../errors/input-error.ts";
import { quoted } from "../../errors/wording.ts";
import { type Columns, logOddsFor } from "../../learn/perceptron.ts";
import { bestFirst } from "../../learn/ranking.ts";
import { congressionalId } from "../../topics/bill-id.ts";
import { topicNamer } from "../../topics/codebooks/codebook.ts";
import type { TopicModel } from "../../topics/topic-model.ts";
import { majorNamed } from "../bill-topics.ts";
import type { Legislator } from "../congress.ts";
import { personOf } from "../congress.ts";
import { isoDateOf } from "../days.ts";
import { isServing } from "../house.ts";
import { type Forecast, methodOf } from "./forecast.ts";
import type { LinkQuestion } from "./methods.ts";
import { pairGrounds } from "./pair-grounds.ts";
import { pairChances } from "./pair-model.ts";
import { checkTop, rankedPairs, rankedSponsors } from "./rankings.ts";
import { reasonsFrom } from "./reasons.ts";
import { signerGrounds } from "./signers/signer-grounds.ts";
import { signingChances } from "./signers/signer-model.ts";
import { draftOf, type KnownBill, onBill } from "./snapshot.ts";
import type { BillDraft, PairScore, PartnerSuggestion, SignerSuggestions } from "./suggestions.ts";

const TOP = 20;
const NO_RECORD = "Has not sponsored or signed an H.R. bill in this Congress yet, so there is nothing to go on";

/** Answers questions about one Congress on one day. The first answer of each kind does the work, and the rest are quick. */
export class LinkOutlook {
  readonly congress: number;
  readonly as_of: string;
  /** What the records lack, and anything else that bears on the scores. */
  readonly cautions: readonly string[];
  readonly #forecast: Forecast;
  readonly #topics: TopicModel;

  constructor(forecast: Forecast, topics: TopicModel, cautions: readonly string[]) {
    this.congress = forecast.record.number;
    this.as_of = isoDateOf(forecast.record.day);
    this.cautions = cautions;
    this.#forecast = forecast;
    this.#topics = topics;
  }

  /** Does now the work that the first answers would do. */
  warm(): this {
    this.#forecast.scores({});
    return this;
  }

  /** Every pair with no edge yet, by cosponsor and then best first. `top` keeps each one's best, among those serving. */
  pairs({ top, ...question }: LinkQuestion & { top?: number } = {}): PairScore[] {
    return rankedPairs(this.#forecast.record, this.#forecast.scores(this.#withCode(question)), top);
  }

  /** The sponsors whose bills a member is likeliest to sign for the first time. None for a member with no record yet. */
  partners(
    legislatorId: string,
    { top = TOP, ...question }: LinkQuestion & { top?: number } = {},
  ): PartnerSuggestion[] {
    const { record, model } = this.#forecast;
    const asked = this.#withCode(question);
    const member = record.positions.get(this.#legislator(legislatorId).legislator_id);
    if (member === undefined) return [];
    const { pairs } = this.#forecast;
    const columns = pairs.columnsFor(member);
    const lively = pairs.lively.filter(({ bill }) => asked.topic === undefined || bill.topic === asked.topic);
    const logChances = (given: Columns) => pairChances(model.pairs, record, given).map(Math.log);
    const reasons = reasonsFrom(logChances, columns, pairGrounds(record, lively, member, columns));
    const isExplained = methodOf(asked) === "combined";
    return rankedSponsors(record, this.#forecast.scores(asked), member, top)
      .filter(({ score }) => score > 0)
      .map(({ sponsor, score }) => ({
        ...personOf(record.members[sponsor]),
        score,
        reasons: isExplained ? reasons(sponsor) : [],
      }));
  }

  /** The members likeliest to sign a bill, given by its id, or a draft that is introduced soon. */
  signers(
    asked: string | BillDraft,
    { top = TOP, otherParty = false }: { top?: number; otherParty?: boolean } = {},
  ): SignerSuggestions {
    checkTop(top);
    const { record, model, signers: evidence } = this.#forecast;
    const { bill, sponsor } = typeof asked === "string" ? this.#bill(asked) : this.#draft(asked);
    if (otherParty && !sponsor?.party)
      throw new InputError("The sponsor's party is unknown, and so is the other party. Add a roster.");
    const topicName = topicNamer(this.#topics.codebook)(bill.topic);
    const columns = evidence.columnsFor(bill);
    const chances = signingChances(model.signers, evidence, bill, columns);
    const logOdds = (given: Columns) => logOddsFor(model.signers.choice, given, record.size);
    const reasons = reasonsFrom(logOdds, columns, signerGrounds(evidence, bill, columns, topicName));
    const taken = new Set([sponsor, ...onBill(bill).map((member) => record.members[member])]);
    const isWanted = (member: Legislator) =>
      !taken.has(member) &&
      isServing(member, record.day) &&
      (!otherParty || (member.party !== null && member.party !== sponsor?.party));
    const ranked = [...bestFirst(chances)]
      .filter((member) => isWanted(record.members[member]))
      .slice(0, top)
      .map((member) => ({
        ...personOf(record.members[member]),
        probability: chances[member],
        reasons: reasons(member),
      }));
    const unranked = record.idle
      .filter(isWanted)
      .map((member) => ({ ...personOf(member), probability: null, reasons: [NO_RECORD] }));
    return {
      bill_id: bill.bill_id,
      title: bill.title,
      topic: bill.topic,
      topic_name: topicName ?? null,
      sponsor: sponsor ? personOf(sponsor) : null,
      cosponsors: bill.signers.length,
      as_of: this.as_of,
      suggestions: [...ranked, ...unranked].slice(0, top),
    };
  }

  #withCode(question: LinkQuestion): LinkQuestion {
    if (question.topic === undefined) return question;
    const major = majorNamed(question.topic, this.#topics.codebook);
    if (!this.#forecast.record.topics.joined.has(major.code)) {
      throw new InputError(`No H.R. bill is on ${quoted(major.name)} by ${this.as_of}.`);
    }
    return { ...question, topic: major.code };
  }

  #bill(given: string): { bill: KnownBill; sponsor?: Legislator } {
    const { bills, members } = this.#forecast.record;
    const id = congressionalId(given, this.congress) ?? given;
    const bill = bills.find(({ bill_id }) => bill_id === id);
    if (!bill)
      throw new InputError(
        `${quoted(id)} is not among the H.R. bills of Congress ${this.congress} introduced by ${this.as_of}.`,
      );
    return { bill, sponsor: members[bill.sponsor] };
  }

  #draft({ title, sponsor_id }: BillDraft): { bill: KnownBill; sponsor: Legislator } {
    if (typeof title !== "string" || title.trim() === "") throw new InputError("A draft needs a title.");
    const { positions, day } = this.#forecast.record;
    const sponsor = this.#legislator(sponsor_id);
    if (!isServing(sponsor, day)) throw new InputError(`${quoted(sponsor.name)} is not serving on ${this.as_of}.`);
    const [{ predicted_major: topic, predicted_minor: subtopic }] = this.#topics.classify([title]);
    return { bill: draftOf({ title, topic, subtopic, sponsor: positions.get(sponsor.legislator_id) ?? -1 }), sponsor };
  }

  #legislator(id: string): Legislator {
    const { members, idle } = this.#forecast.record;
    const wanted = String(id).trim().toUpperCase();
    const found = [...members, ...idle].find(({ legislator_id }) => legislator_id.toUpperCase() === wanted);
    if (found) return found;
    throw new InputError(
      `${quoted(String(id))} is not the id of a House member in Congress ${this.congress}. \`hopper network members\` lists them.`,
    );
  }
}
