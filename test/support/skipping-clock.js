import { readFileSync } from "node:fs";

// Loaded into a server's process, this keeps its clock as far ahead as a file says.
const RealDate = Date;
const now = () => RealDate.now() + Number(readFileSync(process.env.SKIPPED_MS_FILE, "utf8"));

globalThis.Date = new Proxy(RealDate, {
  construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [now()], kind),
  get: (target, name) => (name === "now" ? now : target[name]),
});
