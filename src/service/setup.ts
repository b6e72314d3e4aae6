import type { Person } from "../coding/people.ts";
import { holdingLock } from "../store/documents.ts";
import { fitsCodebook } from "../topics/training/choose-codebook.ts";
import type { Context } from "./context.ts";
import { addFirstModel, addModel, checkFits, openModelFile, promote } from "./models/promotion.ts";
import { findVersion } from "./models/versions.ts";
import { codebookOf, createProject, hasBills, hasProject, liveVersion, projectOf } from "./project.ts";
import { setCodebook, writeCodebook } from "./set-codebook.ts";

/** Starts a new project on a model and its codebook. A project that is there moves to the model, if one is named. */
export async function setUp(context: Context, modelPath: string | undefined, person: Person): Promise<void> {
  if (modelPath === undefined && (await hasProject(context.store))) return;
  // Two processes that started with different models would leave one's codebook under the other's model.
  await holdingLock(context.store, "set-up", () => setUpAlone(context, modelPath, person));
}

async function setUpAlone(context: Context, modelPath: string | undefined, person: Person): Promise<void> {
  const { store } = context;
  const isNew = !(await hasProject(store));
  if (!isNew && modelPath === undefined) return;
  const path = modelPath ?? context.shippedModel;
  const file = await openModelFile(path);
  const origin = path === context.shippedModel ? "shipped" : "uploaded";
  if (isNew) {
    await writeCodebook(store, file.parameters.codebook);
    return createProject(store, [await addFirstModel(store, file, origin)]);
  }
  const live = liveVersion(await projectOf(store));
  const base = origin === "shipped" ? null : file.version;
  // What retraining has made of the model is not thrown away at each start.
  if (live !== null && (await findVersion(store, live)).base_version === base) return;
  if (!fitsCodebook(file.parameters, await codebookOf(store)) && !(await hasBills(store))) {
    await setCodebook(context, file.parameters.codebook);
  }
  await checkFits(store, file.parameters);
  await addModel(store, file, origin, person.name);
  await promote(context, file.version, person, "It was named with --model.");
}
