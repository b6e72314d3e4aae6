import { workerData } from "piscina";
import { InputError } from "../../errors/input-error.ts";
import type { Task } from "../../topics/experiments/design.ts";
import { runTask } from "../../topics/experiments/experiments.ts";

/** An error loses its class and its name on the way from a thread, so a fault in the input goes back as its message. */
export default (task: Task) =>
  runTask(workerData, task).catch((error) => (error instanceof InputError ? error.message : Promise.reject(error)));
