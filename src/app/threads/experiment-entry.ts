import { workerData } from "piscina";
import type { Task } from "../../topics/experiments/design.ts";
import { runTask } from "../../topics/experiments/experiments.ts";

export default (task: Task) => runTask(workerData, task);
