import { parentPort, workerData } from "node:worker_threads";
import { decodeModel } from "../../formats/models/model-file.ts";

/** Those that can be handed over. The weights are shared already. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  return value instanceof Object ? Object.values(value).flatMap(buffersIn) : [];
}

const parameters = decodeModel(Buffer.from(workerData.bytes), workerData.source);
parentPort?.postMessage(parameters, buffersIn(parameters));
