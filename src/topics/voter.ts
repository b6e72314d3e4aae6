import { argMax, marginOf, rivalOf, withRoom } from "../learn/arrays.ts";
import { addEntries, type LinearModel, scoreEntries } from "../learn/linear-model.ts";
import { FeatureReader } from "../text/feature-reader.ts";
import type { Bill } from "./bills.ts";
import { CLASSIFIERS, SVM } from "./classifiers.ts";
import { ContextReader } from "./context.ts";
import type { Classifiers, Ensemble } from "./parameters.ts";
import { SubtopicScorer } from "./subtopic-scorer.ts";

/** Past this many cached words the cache starts again, so an endless stream of new words takes constant memory. */
const MAX_CACHED_WORDS = 100_000;

/** Two majors this close in the blend are a close call. */
const CLOSE_CALL = 0.4;

/** Runs an ensemble on one title at a time. Each `vote` overwrites the last. */
export class Voter {
  reader: FeatureReader;
  readonly ensemble: Ensemble;
  readonly subtopics: SubtopicScorer;
  /** In the order of `CLASSIFIERS`. */
  readonly votes = new Int32Array(CLASSIFIERS.length);
  readonly blend: Float64Array;
  usedContext = false;

  readonly #models: LinearModel[];
  readonly #scorers: LinearModel[];
  readonly #scores: Float64Array;
  readonly #context: ContextReader;
  #summedWords = 0;

  constructor({ ensemble, subtopics }: Classifiers) {
    this.subtopics = new SubtopicScorer({ ensemble, subtopics });
    this.ensemble = ensemble;
    this.#scorers = CLASSIFIERS.map(({ name, scorer }) => scorer(ensemble.members[name]));
    this.#models = this.#scorers.map((scorer, index) =>
      CLASSIFIERS[index].view === "words" ? scorer : { weights: new Float32Array(0), biases: scorer.biases },
    );
    this.reader = new FeatureReader(ensemble.vocabulary);
    this.#context = new ContextReader(ensemble.contextSvm?.names ?? []);
    this.blend = new Float64Array(this.#scorers[0].biases.length);
    this.#scores = new Float64Array(this.blend.length);
  }

  /** Returns false, and casts no votes, for a title with no known word: priors alone are not votes. */
  vote(title: string, context?: Omit<Bill, "title">): boolean {
    if (this.reader.forms.length > MAX_CACHED_WORDS) {
      this.reader = new FeatureReader(this.ensemble.vocabulary);
      this.#summedWords = 0;
    }
    const { reader, blend } = this;
    if (!reader.read(title)) return false;
    while (this.#summedWords < reader.forms.length) this.#sumGrams(this.#summedWords++);
    const scores = this.#scores;
    const { contextSvm } = this.ensemble;
    this.usedContext = contextSvm !== null && context !== undefined && this.#context.read(context);
    for (let label = 0; label < blend.length; label++) blend[label] = 0;
    for (let index = 0; index < CLASSIFIERS.length; index++) {
      const { view, blendWeight } = CLASSIFIERS[index];
      const vector = view === "words" ? reader.words : reader.spellings;
      const model = this.modelOf(index);
      scoreEntries(model, vector, 0, vector.count, scores);
      if (model === contextSvm?.byWord) {
        addEntries(contextSvm.byContext.weights, this.#context.vector, 0, this.#context.vector.count, scores);
      }
      this.votes[index] = argMax(scores);
      for (let label = 0; label < blend.length; label++) blend[label] += blendWeight * scores[label];
    }
    this.#weighSubtopics();
    return true;
  }

  /** The model behind a classifier's last vote. In the gram view, its features are the reader's words. */
  modelOf(classifier: number): LinearModel {
    const { contextSvm } = this.ensemble;
    return contextSvm && this.usedContext && CLASSIFIERS[classifier] === SVM
      ? contextSvm.byWord
      : this.#models[classifier];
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

  /** A close call leans toward the major under which one subtopic stands out. */
  #weighSubtopics(): void {
    const { blend, subtopics, reader } = this;
    const leader = argMax(blend);
    if (!subtopics.has(leader)) return;
    const rival = rivalOf(blend, leader);
    if (blend[leader] - blend[rival] >= CLOSE_CALL || !subtopics.has(rival)) return;
    for (const label of [leader, rival]) {
      const scores = subtopics.score(label, reader.words);
      blend[label] += CLOSE_CALL * Math.min(1, marginOf(scores, argMax(scores)));
    }
  }

  #sumGrams(word: number): void {
    const { features, values } = this.reader.forms[word].grams;
    const width = this.blend.length;
    for (let index = 0; index < CLASSIFIERS.length; index++) {
      if (CLASSIFIERS[index].view === "words") continue;
      const byGram = this.#scorers[index];
      const byWord = withRoom(this.#models[index].weights, (word + 1) * width);
      for (let label = 0; label < width; label++) {
        let sum = 0;
        for (let gram = 0; gram < features.length; gram++) {
          sum += values[gram] * byGram.weights[features[gram] * width + label];
        }
        byWord[word * width + label] = sum;
      }
      this.#models[index] = { weights: byWord, biases: byGram.biases };
    }
  }
}
