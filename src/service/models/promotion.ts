import type { Person } from "../../coding/people.ts";
import { Refusal } from "../../errors/refusal.ts";
import type { FileSource } from "../../formats/files/file-source.ts";
import { decodeModel, readModelBytes } from "../../formats/models/model-file.ts";
import { enqueue } from "../../jobs/job-records.ts";
import { getOne } from "../../store/documents.ts";
import type { ModelVersion, Project } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import { TopicModel } from "../../topics/topic-model.ts";
import { fitsCodebook } from "../../topics/training/choose-codebook.ts";
import type { Context } from "../context.ts";
import { changeProject, codebookOf, projectOf } from "../project.ts";
import { findVersion, keepModelFile, recordEvent, versionOf, versionView } from "./versions.ts";

/** Who a model's history names for what no person did. */
export const HOPPER = "Hopper";

export interface ModelFile {
  readonly bytes: Buffer;
  readonly parameters: ModelParameters;
  readonly version: string;
}

export async function openModelFile(file: FileSource): Promise<ModelFile> {
  const { bytes, source } = await readModelBytes(file);
  const { parameters } = new TopicModel(decodeModel(bytes, source));
  return { bytes, parameters, version: versionOf(bytes) };
}

/** Keeps a model that was trained elsewhere, without making it live. */
export async function addModel(store: Store, file: ModelFile, origin: "shipped" | "uploaded", by: string) {
  const version = await keepModelFile(store, file.bytes);
  const base_version = origin === "uploaded" ? version : null;
  const model = { version, origin, base_version, training: file.parameters.training, scores: null };
  const reason = origin === "shipped" ? "It comes with Hopper." : "It was trained outside this project.";
  return (await getOne(store.models, version)) ?? recordEvent(store, model, { event: "added", reason, by });
}

export async function checkFits(store: Store, parameters: ModelParameters): Promise<void> {
  const codebook = await codebookOf(store);
  if (fitsCodebook(parameters, codebook)) return;
  const theirs = parameters.codebook.name ?? "labels of its own";
  throw new Refusal(
    "conflict",
    `That model codes in ${theirs}, which this project's ${codebook.name} does not contain.`,
  );
}

export function withLive({ live_versions }: Project, version: string): Partial<Project> {
  return { live_versions: [...live_versions.filter((other) => other !== version), version] };
}

/** Makes any kept version live, whatever its scores. */
export async function promote(context: Context, version: string, person: Person, reason = "An admin chose it.") {
  const { store } = context;
  const model = await findVersion(store, version);
  // Loaded first, so that a model that cannot be used never becomes the live one.
  await checkFits(store, (await context.live.load(version)).model.parameters);
  await changeProject(store, (project) => withLive(project, version));
  return afterSwap(context, await recordEvent(store, model, { event: "promoted", reason, by: person.name }), person);
}

/** Goes back to the version that was live before this one. */
export async function rollBack(context: Context, person: Person, reason = "An admin took it out of use.") {
  const { store } = context;
  let withdrawn = "";
  const { live_versions } = await changeProject(store, ({ live_versions: versions }) => {
    if (versions.length < 2) throw new Refusal("conflict", "No model was live before this one.");
    withdrawn = versions.at(-1) as string;
    return { live_versions: versions.slice(0, -1) };
  });
  const by = person.name;
  await recordEvent(store, await findVersion(store, withdrawn), { event: "rolled_back", reason, by });
  const restored = await findVersion(store, live_versions.at(-1) as string);
  const event = { event: "promoted", reason: `${withdrawn} was rolled back.`, by } as const;
  return afterSwap(context, await recordEvent(store, restored, event), person);
}

async function afterSwap(context: Context, model: ModelVersion, { name }: Person) {
  await context.live.refresh();
  const rescoring = await enqueue(context, { type: "rescore", created_by: name });
  return { model: versionView(model, await projectOf(context.store)), rescore_job: rescoring.id };
}

export async function addFirstModel(store: Store, file: ModelFile, origin: "shipped" | "uploaded"): Promise<string> {
  const model = await addModel(store, file, origin, HOPPER);
  await recordEvent(store, model, { event: "promoted", reason: "The project began with it.", by: HOPPER });
  return model.version;
}
