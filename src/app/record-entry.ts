export type { Congress, Legislator, Measure, Seat, Signature } from "../network/congress.ts";
export { type Day, dayOf, isoDateOf } from "../network/days.ts";
export { loadCongress } from "./congress-files.ts";
