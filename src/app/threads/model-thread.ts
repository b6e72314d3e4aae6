import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { FileSource } from "../../formats/files/file-source.ts";
import { readModelBytes } from "../../formats/models/model-file.ts";
import { TopicModel } from "../../topics/topic-model.ts";
import { startThread } from "./entries.ts";

/** Decoding takes a tenth of a second, which requests should not wait for when the live model is swapped. */
export async function loadInThread(file: FileSource): Promise<TopicModel> {
  const [parameters] = await once(startThread("model", { workerData: await readModelBytes(file) }), "message");
  await setImmediate();
  return new TopicModel(parameters);
}
