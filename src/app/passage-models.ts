import { fileURLToPath } from "node:url";
import { readModelOfKind, writeModelOfKind } from "../formats/models/model-file.ts";
import type { PassageModel } from "../network/passage/parameters.ts";

const KIND = "passage";
const SHIPPED = fileURLToPath(new URL("../../models/passage.hopper", import.meta.url));

export function passageModelPath(path = "shipped"): string {
  return path === "shipped" ? SHIPPED : path;
}

/** Loads a model file. With no path, or the word `shipped`, it loads the shipped model. */
export async function loadPassageModel(path?: string): Promise<PassageModel> {
  return (await readModelOfKind(KIND, passageModelPath(path))) as PassageModel;
}

export function savePassageModel(model: PassageModel, path: string): Promise<void> {
  return writeModelOfKind(KIND, path, model);
}

export async function passageModelFrom(model: string | PassageModel | undefined): Promise<PassageModel> {
  return typeof model === "object" ? model : loadPassageModel(model);
}
