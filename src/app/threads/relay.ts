import type { Bill } from "../../topics/bills.ts";
import { PredictionPacker } from "../../topics/packed-predictions.ts";
import type { Prediction } from "../../topics/prediction.ts";
import type { ClassifyOptions, TopicModel } from "../../topics/topic-model.ts";
import { helpersOf } from "./classify-helper.ts";

/** With fewer bills to come, the work is over before another thread has warmed up. */
export const WORTH_A_THREAD = 50_000;
/** A helper that falls this far behind is not waited for, which also bounds the memory. */
const MAX_BATCHES_HELD = 16;

interface Leg<Batch> {
  readonly batch: Batch;
  predictions?: Prediction[];
}

/** Shares batches between this thread and its helpers, and gives them back in order. It never waits for a helper. */
export class Relay<Batch extends { readonly bills: readonly (string | Bill)[] }> {
  readonly #model: TopicModel;
  readonly #options: ClassifyOptions;
  readonly #packer: PredictionPacker;
  readonly #legs: Leg<Batch>[] = [];

  constructor(model: TopicModel, options: ClassifyOptions) {
    const { explain, threshold, targetAccuracy, require, minorTargetAccuracy, acceptWhenAgree } = options;
    this.#model = model;
    // The caller's other options may be functions, which cannot be sent.
    this.#options = { explain, threshold, targetAccuracy, require, minorTargetAccuracy, acceptWhenAgree };
    this.#packer = new PredictionPacker(model.codebook);
  }

  /** Returns the batches that are done by now. `toCome` is about how many bills will follow. */
  add(batch: Batch, toCome: number): Required<Leg<Batch>>[] {
    const leg: Leg<Batch> = { batch };
    this.#legs.push(leg);
    const helper = this.#polledHelpers(toCome >= WORTH_A_THREAD).find(({ hasRoom }) => hasRoom);
    if (!helper) this.#classifyHere(leg);
    helper?.send(batch.bills, this.#options, (packed) => {
      leg.predictions ??= this.#packer.unpack(packed);
    });
    if (this.#legs.length > MAX_BATCHES_HELD) this.#classifyHere(this.#legs[0]);
    return this.#done();
  }

  /** Returns all the rest. It starts from the last, which a helper would come to last. */
  finish(): Required<Leg<Batch>>[] {
    for (const leg of this.#legs.toReversed()) {
      this.#polledHelpers(false);
      this.#classifyHere(leg);
    }
    return this.#done();
  }

  #polledHelpers(start: boolean) {
    const helpers = this.#options.explain ? [] : helpersOf(this.#model.parameters, { start });
    for (const helper of helpers) helper.poll();
    return helpers;
  }

  #classifyHere(leg: Leg<Batch>): void {
    leg.predictions ??= this.#model.classify(leg.batch.bills, this.#options);
  }

  #done(): Required<Leg<Batch>>[] {
    const firstOpen = this.#legs.findIndex(({ predictions }) => !predictions);
    return this.#legs.splice(0, firstOpen < 0 ? this.#legs.length : firstOpen) as Required<Leg<Batch>>[];
  }
}
