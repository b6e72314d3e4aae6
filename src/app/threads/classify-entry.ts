import { type MessagePort, workerData } from "node:worker_threads";
import type { Bill } from "../../topics/bills.ts";
import { PredictionPacker } from "../../topics/packed-predictions.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import { TopicModel } from "../../topics/topic-model.ts";
import type { Answer, Errand } from "./classify-helper.ts";

const { parameters, port } = workerData as { parameters: ModelParameters; port: MessagePort };
const model = new TopicModel(parameters);
const packer = new PredictionPacker(parameters.codebook);

port.on("message", ({ ticket, fields, options }: Errand) => {
  const bills: (string | Bill)[] = [];
  for (let at = 0; at < fields.length;) {
    const title = fields[at++] as string | undefined;
    bills.push(
      title ?? {
        title: fields[at++] as string,
        bill_id: fields[at++],
        committees: fields[at++],
        policy_area: fields[at++],
      },
    );
  }
  const packed = packer.pack(model.classify(bills, options));
  port.postMessage({ ticket, packed } satisfies Answer, [packed.buffer]);
});
// The first title builds the scorers, which nobody should wait for.
model.classify(["bill"]);
port.postMessage({ ticket: 0, packed: new Int32Array() } satisfies Answer);
