import type { TopicModel } from "../topics/topic-model.ts";
import type { Congress } from "./congress.ts";

/** Codes from the title alone, since a bill's committees and policy area may be later than the day asked about. */
export function withTopics(congress: Congress, model: TopicModel): Congress {
  const predictions = model.classify(congress.bills.map(({ title }) => title));
  const bills = congress.bills.map((bill, index) => ({
    ...bill,
    topic: predictions[index].predicted_major,
    subtopic: predictions[index].predicted_minor,
  }));
  return { ...congress, bills };
}
