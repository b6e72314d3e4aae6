import { InputError } from "../errors/input-error.ts";
import { readCongress } from "../formats/congress/read-congress.ts";
import { withTopics } from "../network/bill-topics.ts";
import type { Congress } from "../network/congress.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { loadTopicModel } from "./models.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

/** The path of a Congress folder or a Congress already read, or several of either. */
export type CongressSource = string | Congress | readonly (string | Congress)[];

export interface CongressOptions extends Reporting {
  /** What gives the bills their topics: a model or its path. By default, the shipped one. */
  readonly topicModel?: string | TopicModel;
}

/** Oldest first, so that the last is the subject and the others are its history. */
export async function congressesFrom(source: CongressSource, options: Reporting): Promise<Congress[]> {
  const congresses: Congress[] = [];
  for (const item of [source].flat()) {
    const congress = typeof item === "string" ? await readCongress(item, { warn: warnerOf(options) }) : item;
    if (congresses.some(({ number }) => number === congress.number)) {
      throw new InputError(`Congress ${congress.number} was given twice. Give each Congress once.`);
    }
    congresses.push(congress);
  }
  if (congresses.length === 0) throw new InputError("Give at least one Congress folder.");
  return congresses.sort((a, b) => a.number - b.number);
}

export async function topicModelFrom({ topicModel }: CongressOptions): Promise<TopicModel> {
  return typeof topicModel === "object" ? topicModel : loadTopicModel(topicModel);
}

/** The same, with a topic for each bill. */
export async function codedCongressesFrom(source: CongressSource, options: CongressOptions): Promise<Congress[]> {
  const [congresses, model] = await Promise.all([congressesFrom(source, options), topicModelFrom(options)]);
  return congresses.map((congress) => withTopics(congress, model));
}
