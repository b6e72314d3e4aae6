import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { STATUSES } from "../coding/bill-record.ts";
import { LANES } from "../coding/coding.ts";
import { liveVersion, projectOf } from "../service/project.ts";
import { countsBy } from "../service/summary.ts";
import { JOB_STATES, type Job } from "../store/records.ts";
import type { Store } from "../store/store.ts";

const REQUEST_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];

/** No label takes a value from a request, so the number of series is bounded. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Histogram({
    name: "hopper_http_request_duration_seconds",
    help: "How long requests took",
    labelNames: ["method", "route", "status"],
    buckets: REQUEST_SECONDS,
    registers: [this.registry],
  });
  readonly #attempts = new Counter({
    name: "hopper_job_attempts_total",
    help: "Attempts at jobs in this process, by the state that they left the job in",
    labelNames: ["type", "state"],
    registers: [this.registry],
  });

  constructor(store: Store) {
    collectDefaultMetrics({ register: this.registry });
    this.#gauge("bills", "Stored bills", "status", () => countsBy(store.bills, "status", STATUSES));
    this.#gauge("bills_waiting", "Bills that wait for a coder", "for", () => countsBy(store.bills, "awaits", LANES));
    this.#gauge("jobs", "Jobs on record", "state", () => countsBy(store.jobs, "state", JOB_STATES));
    this.#gauge("live_model", "The live model", "version", async () => ({
      [liveVersion(await projectOf(store)) ?? "none"]: 1,
    }));
  }

  requestTimer(method: string, route: string): (status: number, seconds: number) => void {
    return (status, seconds) => this.#requests.observe({ method, route, status }, seconds);
  }

  countAttempt({ type, state }: Job): void {
    this.#attempts.inc({ type, state });
  }

  #gauge(name: string, help: string, label: string, read: () => Promise<Record<string, number>>): void {
    new Gauge({
      name: `hopper_${name}`,
      help,
      labelNames: [label],
      registers: [this.registry],
      async collect() {
        const values = Object.entries(await read());
        this.reset();
        for (const [value, count] of values) this.set({ [label]: value }, count);
      },
    });
  }
}
