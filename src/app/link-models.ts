import { fileURLToPath } from "node:url";
import { InputError } from "../errors/input-error.ts";
import { readModelOfKind, writeModelOfKind } from "../formats/models/model-file.ts";
import type { LinkModel } from "../network/links/link-model.ts";

const KIND = "links";
const SHIPPED = fileURLToPath(new URL("../../models/links.hopper", import.meta.url));

export const linkModelPath = (path = "shipped") => (path === "shipped" ? SHIPPED : path);

/** With no path, or the word `shipped`, it loads the shipped model. */
export async function loadLinkModel(path?: string): Promise<LinkModel> {
  const source = linkModelPath(path);
  const model = (await readModelOfKind(KIND, source)) as LinkModel;
  if (model.version > 1) throw new InputError("a newer Hopper made this model. Upgrade Hopper.", { source });
  return model;
}

export function saveLinkModel(model: LinkModel, path: string): Promise<void> {
  return writeModelOfKind(KIND, path, model);
}

export async function linkModelFrom(model: string | LinkModel | undefined): Promise<LinkModel> {
  return typeof model === "object" ? model : loadLinkModel(model);
}
