import type { startServer as start } from "./server.ts";

export type { BillSearch } from "../service/bills/find-bills.ts";
export type { ImportOptions, ImportReport } from "../service/imports/import-bills.ts";
export type { ReleaseRequest } from "../service/releases/releases.ts";
export type { SharesQuery, TopicShares } from "../service/shares.ts";
export type { Release } from "../store/records.ts";
export { backUp, restore } from "./backups.ts";
export { type ExportOptions, exportFile, importFile } from "./project-files.ts";
export { createRelease, projectReleases, projectShares, saveRelease } from "./publishing.ts";
export type { RunningServer } from "./server.ts";
export { readSettings, type Settings } from "./settings.ts";
export { type RunningWorker, startWorker } from "./worker.ts";

/** The API's libraries take longer to load than most other calls take to run, so they wait for this one. */
export const startServer: typeof start = async (...given) => (await import("./server.ts")).startServer(...given);
