export type { BillSearch } from "../service/bills/find-bills.ts";
export type { ImportOptions, ImportReport } from "../service/imports/import-bills.ts";
export type { ReleaseRequest } from "../service/releases/releases.ts";
export type { SharesQuery, TopicShares } from "../service/shares.ts";
export type { Release } from "../store/records.ts";
export { backUp, type ExportOptions, exportFile, importFile, restore } from "./project-files.ts";
export { createRelease, projectReleases, projectShares, saveRelease } from "./publishing.ts";
export { type RunningServer, startServer } from "./server.ts";
export { readSettings, type Settings } from "./settings.ts";
