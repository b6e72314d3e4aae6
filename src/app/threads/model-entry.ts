import { parentPort, workerData } from "node:worker_threads";
import { decodeModel } from "../../formats/models/model-file.ts";

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value instanceof Object ? Object.values(value).flatMap(buffersIn) : [];
}

const parameters = decodeModel(Buffer.from(workerData.bytes), workerData.source);
parentPort?.postMessage(parameters, buffersIn(parameters));
