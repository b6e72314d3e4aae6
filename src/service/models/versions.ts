import { Refusal } from "../../errors/refusal.ts";
import type { NamedBytes } from "../../formats/files/file-source.ts";
import { statedChecksum } from "../../formats/models/container.ts";
import { readModelFile } from "../../formats/models/model-file.ts";
import { allOf, getOne, holdingLock, update } from "../../store/documents.ts";
import type { ModelEvent, ModelVersion, Project } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import { now } from "../context.ts";
import { liveVersion, projectOf } from "../project.ts";
import { FOLDERS, storedFile, storedSize } from "../stored-files.ts";

export const FATES = ["live", "retired", "added", "rejected", "rolled_back"] as const;

/** The letter keeps a spreadsheet from reading it as a number. */
export function versionOf(file: Buffer): string {
  return `m${statedChecksum(file).slice(0, 11)}`;
}

/** A copy is kept even of the shipped model, as an upgrade may bring another. Returns its version. */
export async function keepModelFile(store: Store, file: Buffer): Promise<string> {
  const version = versionOf(file);
  const blob = FOLDERS.model + version;
  await holdingLock(store, "model-files", async () => {
    if ((await storedSize(store, blob)) === null) await store.blobs.write(blob, [file]);
  });
  return version;
}

export function modelFileOf(store: Store, version: string): Promise<NamedBytes> {
  return storedFile(store, FOLDERS.model + version, `model ${version}`);
}

export async function parametersOf(store: Store, version: string): Promise<ModelParameters> {
  return readModelFile(await modelFileOf(store, version));
}

export async function findVersion(store: Store, version: string): Promise<ModelVersion> {
  const found = await getOne(store.models, version);
  if (!found) throw new Refusal("not_found", "There is no such model version.");
  return found;
}

/** Adds to a version's history, and the version itself if it is new. Saying the same again adds nothing. */
export function recordEvent(store: Store, model: Omit<ModelVersion, "history">, event: Omit<ModelEvent, "at">) {
  return update(store.models, model.version, (stored) => {
    const last = stored?.history.at(-1);
    if (stored && last?.event === event.event && last.reason === event.reason) return stored;
    return { ...model, ...stored, history: [...(stored?.history ?? []), { ...event, at: now() }] };
  });
}

export function versionView(model: ModelVersion, project: Project) {
  const { event, reason } = model.history.at(-1) as ModelEvent;
  const fate: (typeof FATES)[number] =
    model.version === liveVersion(project) ? "live" : event === "promoted" ? "retired" : event;
  return { ...model, fate, reason, created_at: model.history[0].at };
}

export async function listVersions(store: Store) {
  const project = await projectOf(store);
  return (await allOf(store.models)).reverse().map((model) => versionView(model, project));
}
