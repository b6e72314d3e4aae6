import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from "node:worker_threads";
import type { Bill } from "../../topics/bills.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import type { ClassifyOptions } from "../../topics/topic-model.ts";
import { spareThreads, startThread } from "./entries.ts";

/** Enough that it never runs dry while the main thread does a batch of its own. */
const BATCHES_IN_HAND = 3;
const IDLE_MS = 5000;

export interface Errand {
  readonly ticket: number;
  /** A title, or a gap followed by a bill's four fields. Objects would take three times as long to copy. */
  readonly fields: (string | null | undefined)[];
  readonly options: ClassifyOptions;
}

export interface Answer {
  readonly ticket: number;
  readonly packed: Int32Array;
}

const running = new WeakMap<ModelParameters, { helpers: ClassifyHelper[]; idle: NodeJS.Timeout }>();

/** A model's threads, which never keep the process alive and end when they have been idle for a while. */
export function helpersOf(parameters: ModelParameters, { start }: { start: boolean }): ClassifyHelper[] {
  if (start && !running.has(parameters)) {
    const helpers = Array.from({ length: spareThreads() }, () => new ClassifyHelper(parameters));
    const stop = () => {
      running.delete(parameters);
      for (const helper of helpers) helper.stop();
    };
    running.set(parameters, { helpers, idle: setTimeout(stop, IDLE_MS).unref() });
  }
  const found = running.get(parameters);
  found?.idle.refresh();
  return found?.helpers ?? [];
}

/** A thread with a copy of a model. It is only ever polled, so it can serve a synchronous call. */
class ClassifyHelper {
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #waiting = new Map<number, (packed: Int32Array) => void>();
  #sent = 0;
  /** The last ticket answered. The thread says 0 when it is ready. */
  #answered = Number.NEGATIVE_INFINITY;

  constructor(parameters: ModelParameters) {
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1;
    this.#worker = startThread("classify", { workerData: { parameters, port }, transferList: [port] });
    // Nothing waits for a helper, so one that fails costs only speed.
    this.#worker.on("error", () => {}).unref();
  }

  get hasRoom(): boolean {
    return this.#sent - this.#answered < BATCHES_IN_HAND;
  }

  send(bills: readonly (string | Bill)[], options: ClassifyOptions, onAnswer: (packed: Int32Array) => void): void {
    const fields: Errand["fields"] = [];
    for (const bill of bills) {
      if (typeof bill === "string") fields.push(bill);
      else fields.push(undefined, bill.title, bill.bill_id, bill.committees, bill.policy_area);
    }
    this.#waiting.set(++this.#sent, onAnswer);
    this.#port.postMessage({ ticket: this.#sent, fields, options } satisfies Errand);
  }

  poll(): void {
    for (let next = receiveMessageOnPort(this.#port); next; next = receiveMessageOnPort(this.#port)) {
      const { ticket, packed } = next.message as Answer;
      this.#answered = ticket;
      this.#waiting.get(ticket)?.(packed);
      this.#waiting.delete(ticket);
    }
  }

  stop(): void {
    this.#port.close();
    void this.#worker.terminate();
  }
}
