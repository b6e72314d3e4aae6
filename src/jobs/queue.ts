import type { Job } from "../store/records.ts";

/** What a process that runs jobs does when its queue says so. */
export interface JobWorker {
  /** One attempt at a job, which gives way when the signal fires. Its record says how it went. */
  attempt(id: string, shutdown: AbortSignal): Promise<void>;
  /** Called about once a second in one process, though maybe not during a job, for what goes by the clock. */
  tick(): Promise<void>;
  onError(error: unknown): void;
}

/** Decides which process runs a job, and when. The store is the record of jobs, so a queue may forget. */
export interface Queue {
  /** Throws `Unavailable` if it could not hear of a job now. */
  check(): Promise<void>;
  /** Hears of a job that has just been stored. */
  announce(job: Job): Promise<void>;
  /** Runs jobs in this process until the signal fires, and resolves when the last has given way. */
  work(worker: JobWorker, shutdown: AbortSignal): Promise<void>;
}
