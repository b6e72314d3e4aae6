import type { Routing } from "../../coding/arrival.ts";
import type { BillFacts, MachineCode } from "../../coding/bill-record.ts";
import type { Project } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Bill } from "../../topics/bills.ts";
import { type Prediction, unlabelled } from "../../topics/prediction.ts";
import type { ClassifyOptions, TopicModel } from "../../topics/topic-model.ts";
import { liveVersion, projectOf } from "../project.ts";

/** One model under one set of settings. Work that began with it ends with it, whatever is promoted meanwhile. */
export class ModelInUse implements Routing {
  readonly version: string | null;
  readonly model: TopicModel | null;
  readonly sampling: Project;
  readonly #minorThreshold: number;

  constructor(model: TopicModel | null, project: Project) {
    this.version = liveVersion(project);
    this.model = model;
    this.sampling = project;
    this.#minorThreshold = model?.acceptance().minor_threshold ?? Number.POSITIVE_INFINITY;
  }

  predict(bills: readonly (string | Bill)[], options: ClassifyOptions = {}): Prediction[] {
    return this.model?.classify(bills, options) ?? bills.map(() => unlabelled("no_model"));
  }

  classify(facts: BillFacts): MachineCode {
    const [prediction] = this.predict([facts]);
    const accepts_minor = (prediction.minor_confidence ?? -1) >= this.#minorThreshold;
    return { prediction, model_version: this.version, accepts_minor };
  }
}

/** Follows the store's live model. The old one answers until the new one is loaded, so no request waits or fails. */
export class LiveModel {
  readonly #store: Store;
  readonly #load: (version: string) => Promise<TopicModel>;
  #loading: { version: string; model: Promise<TopicModel> } | undefined;
  #current: ModelInUse | undefined;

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
    const project = await projectOf(this.#store);
    const version = liveVersion(project);
    if (version !== this.#loading?.version) {
      this.#loading = version === null ? undefined : { version, model: this.#load(version) };
    }
    const loading = this.#loading;
    const model = await loading?.model.catch((error) => {
      if (loading === this.#loading) this.#loading = undefined;
      throw error;
    });
    const inUse = new ModelInUse(model ?? null, project);
    if (loading === this.#loading) this.#current = inUse;
    return inUse;
  }
}
