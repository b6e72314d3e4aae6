import { fileURLToPath } from "node:url";
import { readModelFile, writeModelFile } from "../formats/models/model-file.ts";
import { TopicModel } from "../topics/topic-model.ts";

const SHIPPED_MODEL = fileURLToPath(new URL("../../models/topics.hopper", import.meta.url));

/** Loads a model file, or the shipped model. */
export async function loadTopicModel(path: string = SHIPPED_MODEL): Promise<TopicModel> {
  return new TopicModel(await readModelFile(path));
}

export function saveTopicModel(model: TopicModel, path: string): Promise<void> {
  return writeModelFile(path, model.parameters);
}
