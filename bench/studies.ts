import { evaluateTopicModel, type TopicModel, trainTopicModel } from "../src/app/index.ts";
import { hashTitle } from "../src/text/title-hash.ts";
import { Tokenizer } from "../src/text/tokenizer.ts";
import type { CodedBill } from "../src/topics/bills.ts";
import { allTopicFiles, billsOf, congresses, congressFile, quiet, sharedPath, shuffled, topicFile } from "./data.ts";

/** Scores from the title alone, and with each bill's committees and policy area. */
async function scoresOn(model: TopicModel, bills: readonly CodedBill[]) {
  return {
    titleAlone: await evaluateTopicModel(model, bills, { ...quiet, titleOnly: true }),
    withContext: await evaluateTopicModel(model, bills, quiet),
  };
}

/** There are no codes for the 110th. */
const filesBefore = (congress: number) =>
  congresses(103, congress - 1)
    .filter((earlier) => earlier !== 110)
    .map(topicFile);

/** Trains on the Congresses from the 103rd up to the one before, and tests on this one. */
export async function forwardTest(congress: number) {
  const { model } = await trainTopicModel(filesBefore(congress), quiet);
  return { model, ...(await scoresOn(model, await billsOf(topicFile(congress)))) };
}

/** Adapts `base` on 2,000 random bills of a Congress, and tests both models on the rest. */
export async function adaptationTest(base: TopicModel, congress: number, seed: number) {
  const bills = shuffled(await billsOf(topicFile(congress)), seed);
  const { model } = await trainTopicModel(bills.slice(0, 2000), { ...quiet, base });
  const options = { ...quiet, titleOnly: true };
  const rest = bills.slice(2000);
  return {
    before: await evaluateTopicModel(base, rest, options),
    after: await evaluateTopicModel(model, rest, options),
  };
}

/** What training afresh on the corpus and those same 2,000 bills scores on the rest. */
export async function refitTest(congress: number, seed: number) {
  const bills = shuffled(await billsOf(topicFile(congress)), seed);
  const { model } = await trainTopicModel(
    [...(await billsOf(...filesBefore(congress))), ...bills.slice(0, 2000)],
    quiet,
  );
  return evaluateTopicModel(model, bills.slice(2000), { ...quiet, titleOnly: true });
}

/**
 * Trains as the shipped model is trained, less one quarter of the titles of the 112th and 113th, and tests on that
 * quarter. A held-out title is also taken out of every other file.
 */
export async function quarterTest(quarter: number) {
  const tokenizer = new Tokenizer();
  const hashOf = ({ title }: CodedBill) => hashTitle(tokenizer.normalise(title));
  const heldOutOf = async (congress: number) =>
    (await billsOf(topicFile(congress))).filter((bill) => hashOf(bill) % 4 === quarter);
  const [of112, of113] = [await heldOutOf(112), await heldOutOf(113)];
  const heldOut = new Set([...of112, ...of113].map(hashOf));
  const bills = (await billsOf(...allTopicFiles())).filter((bill) => !heldOut.has(hashOf(bill)));
  const descriptions = sharedPath("data/codebooks/pap-2014.csv");
  const { model } = await trainTopicModel(bills, { ...quiet, descriptions });
  return { of112: await scoresOn(model, of112), of113: await scoresOn(model, of113) };
}

/** What the checks for unfamiliar titles cost on the H.R. and S. bills of a Congress. */
export async function scopeCost(model: TopicModel, congress: number) {
  const ordinary = (await billsOf(congressFile(congress))).filter(({ bill_id }) => /-(HR|S)-/.test(bill_id ?? ""));
  const predictions = model
    .classify(ordinary.map(({ title }) => title))
    .filter(({ reason }) => reason !== "placeholder");
  const threshold = model.acceptance().threshold ?? Number.POSITIVE_INFINITY;
  const sureEnough = predictions.filter(({ agreement, confidence }) => agreement >= 3 && confidence >= threshold);
  const accepted = predictions.filter(({ decision }) => decision === "accept");
  return {
    accepted: accepted.length / predictions.length,
    cost: (sureEnough.length - accepted.length) / predictions.length,
  };
}
