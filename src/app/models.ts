import { fileURLToPath } from "node:url";
import { readModelFile, writeModelFile } from "../formats/models/model-file.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import { ThreadedModel } from "./threads/threaded-model.ts";

export const SHIPPED_MODEL = fileURLToPath(new URL("../../models/topics.hopper", import.meta.url));

/** Loads a model file. With no path, or the word `shipped`, it loads the shipped model. */
export async function loadTopicModel(path = "shipped"): Promise<TopicModel> {
  return new ThreadedModel(await readModelFile(modelPath(path)));
}

export function modelPath(path: string): string {
  return path === "shipped" ? SHIPPED_MODEL : path;
}

export function saveTopicModel(model: TopicModel, path: string): Promise<void> {
  return writeModelFile(path, model.parameters);
}
