import type { Queue } from "../jobs/queue.ts";
import type { Store } from "../store/store.ts";
import type { LiveModel } from "./models/live-model.ts";

/** What the use cases work with. */
export interface Context {
  readonly store: Store;
  readonly queue: Queue;
  readonly live: LiveModel;
  /** The paths of the model and of the invented titles that come with Hopper. */
  readonly shippedModel: string;
  readonly sampleTitles: string;
  /** Hopper's own. */
  readonly version: string;
}

export function now(): string {
  return new Date().toISOString();
}

export function inMinutes(minutes: number): string {
  return new Date(Date.now() + minutes * 60_000).toISOString();
}
