import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../errors/input-error.ts";
import { readModelFile } from "../formats/models/model-file.ts";
import { EmbeddedQueue } from "../jobs/embedded-queue.ts";
import { COMMAND_LINE } from "../service/accounts/users.ts";
import type { Context } from "../service/context.ts";
import { LiveModel } from "../service/models/live-model.ts";
import { modelFileOf } from "../service/models/versions.ts";
import { setUp } from "../service/setup.ts";
import type { MongoOptions } from "../store/mongo/options.ts";
import { TopicModel } from "../topics/topic-model.ts";
import { modelPath, SHIPPED_MODEL } from "./models.ts";
import { holdsProject, openStore, placeOf, type StoreSettings } from "./stores.ts";
import { loadInThread } from "./threads/model-thread.ts";
import { VERSION } from "./version.ts";

const SAMPLE_TITLES = fileURLToPath(new URL("../../corpus/sample-titles.csv", import.meta.url));

export type { StoreSettings };

/** Opens the project, and sets one up if there is none. The caller closes its store. */
export async function openContext(settings: StoreSettings, model?: string, options?: MongoOptions): Promise<Context> {
  const store = await openStore(settings, options);
  let isFirstModel = true;
  const live = new LiveModel(store, async (version) => {
    const file = await modelFileOf(store, version);
    if (!isFirstModel) return loadInThread(file);
    isFirstModel = false;
    return new TopicModel(await readModelFile(file));
  });
  const context = {
    store,
    live,
    queue: new EmbeddedQueue(store),
    shippedModel: SHIPPED_MODEL,
    sampleTitles: SAMPLE_TITLES,
    version: VERSION,
  };
  try {
    await setUp(context, model && modelPath(model), COMMAND_LINE);
    return context;
  } catch (error) {
    await store.close();
    throw error;
  }
}

export async function withContext<T>(
  settings: StoreSettings,
  work: (context: Context) => Promise<T>,
  options?: MongoOptions,
): Promise<T> {
  const context = await openContext(settings, undefined, options);
  return work(context).finally(context.store.close);
}

/** For work that changes nothing. Where there is no project it sees a new one, and leaves none behind. */
export async function withoutCreating<T>(settings: StoreSettings, work: (context: Context) => Promise<T>): Promise<T> {
  if (await holdsProject(settings)) return withContext(settings, work);
  await using scratch = await mkdtempDisposable(join(tmpdir(), "hopper-"));
  return await withContext({ dataFolder: scratch.path }, work);
}

export async function withExistingProject<T>(
  settings: StoreSettings,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  if (!(await holdsProject(settings))) throw new InputError(noProject(settings));
  return withContext(settings, work);
}

export function noProject(settings: StoreSettings): string {
  const { place, setting } = placeOf(settings);
  return `There is no project in ${place}. Check ${setting}.`;
}
