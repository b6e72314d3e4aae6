import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

// Loaded into a server's process, this keeps its clock as far ahead as a file says. A job's thread keeps the real one.
const RealDate = Date;
const now = () => RealDate.now() + Number(readFileSync(process.env.SKIPPED_MS_FILE, "utf8"));

const SkippingDate = new Proxy(RealDate, {
  construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [now()], kind),
  get: (target, name) => (name === "now" ? now : target[name]),
});
if (isMainThread) globalThis.Date = SkippingDate;
