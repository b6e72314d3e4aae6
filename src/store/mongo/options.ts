// The library's public types reach these, so they must not name any of the driver's.
import type { Store } from "../store.ts";

export type Fence = (store: Store) => Promise<void>;

export interface MongoOptions {
  /** For answering requests: it keeps the bills' terms in memory, and gives up on the server sooner. */
  readonly isServing?: boolean;
  /** Runs before each write, when no one else can write, and stops it by throwing. */
  readonly fence?: Fence;
}
