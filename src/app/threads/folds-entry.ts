import { parentPort, workerData } from "node:worker_threads";
import { CrossCheck } from "../../topics/training/cross-check.ts";

parentPort?.postMessage([...new CrossCheck(workerData.bills).run(workerData.counter)]);
