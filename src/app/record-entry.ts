export type { ConvertReport, FolderSummary, SyncReport } from "../formats/congress/recorded.ts";
export type { Congress, Legislator, Measure, Seat, Signature } from "../network/congress.ts";
export { type Day, dayOf, isoDateOf } from "../network/days.ts";
export {
  type ConvertOptions,
  convertRecords,
  loadCongress,
  type SyncOptions,
  syncCongresses,
} from "./congress-files.ts";
