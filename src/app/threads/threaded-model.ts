import { type Bill, checkBill } from "../../topics/bills.ts";
import type { ExplainedPrediction, Prediction } from "../../topics/prediction.ts";
import { type ClassifyOptions, TopicModel } from "../../topics/topic-model.ts";
import { Relay, WORTH_A_THREAD } from "./relay.ts";

const BATCH = 1000;

/** Gives the same answers, and uses the other cores for a long list. */
export class ThreadedModel extends TopicModel {
  override classify(
    bills: readonly (string | Bill)[],
    options: ClassifyOptions & { explain: true },
  ): ExplainedPrediction[];
  override classify(bills: readonly (string | Bill)[], options?: ClassifyOptions): Prediction[];
  override classify(bills: readonly (string | Bill)[], options: ClassifyOptions = {}): Prediction[] {
    if (!Array.isArray(bills) || bills.length < WORTH_A_THREAD) return super.classify(bills, options);
    // A fault must be thrown here, and under its place in the whole list.
    this.acceptance(options);
    for (let at = 0; at < bills.length; at++) if (typeof bills[at] !== "string") checkBill(bills[at], at);
    const relay = new Relay(this, options);
    const predictions: Prediction[] = [];
    const keep = (done: ReturnType<typeof relay.finish>) => {
      for (const leg of done) predictions.push(...leg.predictions);
    };
    for (let at = 0; at < bills.length; at += BATCH)
      keep(relay.add({ bills: bills.slice(at, at + BATCH) }, bills.length - at));
    keep(relay.finish());
    return predictions;
  }
}
