import { termsOf } from "../../coding/terms.ts";
import { allOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import type { TopicModel } from "../../topics/topic-model.ts";
import { liveVersion, projectOf } from "../project.ts";
import { familyOf, type Loaded, ModelInUse } from "./model-in-use.ts";
import { findVersion } from "./versions.ts";

/** Follows the store's live model. The old one answers until the new one is loaded, so no request waits or fails. */
export class LiveModel {
  readonly #store: Store;
  readonly #load: (version: string) => Promise<TopicModel>;
  /** The live version, and any that is about to be. */
  readonly #loaded = new Map<string, Promise<Loaded>>();
  #current: ModelInUse | undefined;
  #refreshes = 0;
  #currentRefresh = 0;

  constructor(store: Store, load: (version: string) => Promise<TopicModel>) {
    this.#store = store;
    this.#load = load;
  }

  /** As of the last refresh. */
  async current(): Promise<ModelInUse> {
    return this.#current ?? this.refresh();
  }

  /** As the store has it now. */
  async refresh(): Promise<ModelInUse> {
    const refresh = ++this.#refreshes;
    const project = await projectOf(this.#store);
    const rules = await allOf(this.#store.rules, termsOf({ active: true }));
    const version = liveVersion(project);
    const inUse = new ModelInUse(version === null ? undefined : await this.load(version), project, rules);
    // One that had a model to load may end after a later one.
    if (refresh < this.#currentRefresh) return inUse;
    const retired = this.#current?.version;
    if (retired && retired !== version) this.#loaded.delete(retired);
    [this.#current, this.#currentRefresh] = [inUse, refresh];
    return inUse;
  }

  load(version: string): Promise<Loaded> {
    return this.#loaded.getOrInsertComputed(version, () => this.#read(version));
  }

  async #read(version: string): Promise<Loaded> {
    try {
      return { family: familyOf(await findVersion(this.#store, version)), model: await this.#load(version) };
    } catch (error) {
      this.#loaded.delete(version);
      throw error;
    }
  }
}
