import { availableParallelism } from "node:os";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** A thread runs built code, also when the tests run the sources. */
export const threadEntry = (name: string) => new URL(`../../../dist/app/threads/${name}-entry.js`, import.meta.url);

/** Each holds a copy of the model or of the bills, so a large machine is not filled with them. */
export const spareThreads = () => Math.min(3, availableParallelism() - 1);

/** It takes none of the process's flags, as with `--input-type` it could not load a file. */
export function startThread(name: string, options: WorkerOptions): Worker {
  return new Worker(threadEntry(name), { ...options, execArgv: [] });
}
