import { argMax, marginOf, rivalOf } from "../learn/arrays.ts";
import { addEntries, type LinearModel } from "../learn/linear-model.ts";
import { FeatureReader } from "../text/feature-reader.ts";
import type { View } from "../text/vocabulary.ts";
import type { Bill } from "./bills.ts";
import { CLASSIFIERS, SVM } from "./classifiers.ts";
import { ContextReader } from "./context.ts";
import type { Classifiers, Ensemble } from "./parameters.ts";
import { SubtopicScorer } from "./subtopic-scorer.ts";
import { ViewScorer } from "./view-scorer.ts";

/** Two majors this close in the blend are a close call. */
const CLOSE_CALL = 0.4;

/** The classifiers that vote on a bill, in the order of `CLASSIFIERS`, and the scorers that serve them. */
export interface Panel {
  readonly scorers: readonly ViewScorer[];
  /** A classifier's `scores` are those from `offset` in its scorer's. */
  readonly seats: readonly {
    scorer: ViewScorer;
    offset: number;
    scores: Float64Array;
    biases: Float32Array;
    blendWeight: number;
  }[];
}

/** Runs an ensemble on one title at a time. Each `vote` overwrites the last. */
export class Voter {
  readonly ensemble: Ensemble;
  readonly subtopics: SubtopicScorer;
  /** In the order of `CLASSIFIERS`. */
  readonly votes = new Int32Array(CLASSIFIERS.length);
  readonly blend: Float64Array;
  reader: FeatureReader;
  usedContext = false;

  readonly #models: LinearModel[];
  readonly #context: ContextReader;
  #titlePanel: Panel | null = null;
  #contextPanel: Panel | null = null;

  constructor({ ensemble, subtopics }: Classifiers) {
    this.ensemble = ensemble;
    this.subtopics = new SubtopicScorer({ ensemble, subtopics });
    this.blend = new Float64Array(ensemble.labels.length);
    this.reader = new FeatureReader(ensemble.vocabulary);
    this.#models = CLASSIFIERS.map(({ name, scorer }) => scorer(ensemble.members[name]));
    this.#context = new ContextReader(ensemble.contextSvm?.names ?? []);
  }

  /** The panel behind the last vote. */
  get panel(): Panel {
    const { contextSvm } = this.ensemble;
    if (contextSvm && this.usedContext) {
      this.#contextPanel ??= this.#seat(this.#models.with(CLASSIFIERS.indexOf(SVM), contextSvm.byWord));
      return this.#contextPanel;
    }
    this.#titlePanel ??= this.#seat(this.#models);
    return this.#titlePanel;
  }

  /** Returns false, and casts no votes, for a title with no known word: priors alone are not votes. */
  vote(title: string, context?: Omit<Bill, "title">): boolean {
    if (this.reader.tokenizer.isFull) this.#forgetWords();
    if (!this.reader.read(title)) return false;
    const { contextSvm } = this.ensemble;
    this.usedContext = contextSvm !== null && context !== undefined && this.#context.read(context);
    const { scorers, seats } = this.panel;
    for (let index = 0; index < scorers.length; index++) scorers[index].score();
    if (contextSvm && this.usedContext) {
      const { vector } = this.#context;
      addEntries(contextSvm.byContext.weights, vector, 0, vector.count, seats[CLASSIFIERS.indexOf(SVM)].scores);
    }
    this.#count(seats);
    this.#weighSubtopics();
    return true;
  }

  agreementOn(label: number): number {
    let agreement = 0;
    for (let index = 0; index < this.votes.length; index++) if (this.votes[index] === label) agreement++;
    return agreement;
  }

  /** The label with the most votes. A tie goes to the blend. */
  plurality(): number {
    let winner = this.votes[0];
    for (const rival of this.votes) {
      const lead = this.agreementOn(rival) - this.agreementOn(winner);
      if (lead > 0 || (lead === 0 && this.blend[rival] > this.blend[winner])) winner = rival;
    }
    return winner;
  }

  #count(seats: Panel["seats"]): void {
    const { blend, votes } = this;
    for (let label = 0; label < blend.length; label++) blend[label] = 0;
    for (let index = 0; index < seats.length; index++) {
      const { scores, biases, blendWeight } = seats[index];
      // The first vote is usually this one too, and starting from it spares the processor wrong guesses.
      let vote = index === 0 ? 0 : votes[0];
      let highest = scores[vote] + biases[vote];
      for (let label = 0; label < blend.length; label++) {
        const score = scores[label] + biases[label];
        blend[label] += blendWeight * score;
        if (score > highest) {
          highest = score;
          vote = label;
        }
      }
      votes[index] = vote;
    }
  }

  /** A close call leans toward the major under which one subtopic stands out. */
  #weighSubtopics(): void {
    const { blend, subtopics, reader } = this;
    if (subtopics.isEmpty) return;
    const leader = argMax(blend);
    const rival = rivalOf(blend, leader);
    if (blend[leader] - blend[rival] >= CLOSE_CALL || !subtopics.has(leader) || !subtopics.has(rival)) return;
    for (const label of [leader, rival]) {
      const scores = subtopics.score(label, reader);
      blend[label] += CLOSE_CALL * Math.min(1, marginOf(scores, argMax(scores)));
    }
  }

  #seat(models: readonly LinearModel[]): Panel {
    const modelsOf = (view: View) => models.filter((_, index) => CLASSIFIERS[index].view === view);
    const scorerOf = (view: View) => new ViewScorer(view, modelsOf(view), this.reader, this.ensemble.vocabulary);
    const scorers = { words: scorerOf("words"), grams: scorerOf("grams") };
    return {
      scorers: Object.values(scorers),
      seats: CLASSIFIERS.map(({ view, blendWeight }, index) => {
        const scorer = scorers[view];
        const offset = modelsOf(view).indexOf(models[index]) * this.blend.length;
        const scores = scorer.scores.subarray(offset, offset + this.blend.length);
        return { scorer, offset, scores, biases: models[index].biases, blendWeight };
      }),
    };
  }

  #forgetWords(): void {
    this.reader = new FeatureReader(this.ensemble.vocabulary);
    this.#titlePanel = null;
    this.#contextPanel = null;
  }
}
