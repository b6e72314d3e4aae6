export type { BillSearch } from "../service/bills/find-bills.ts";
export type { ImportOptions, ImportReport } from "../service/imports/import-bills.ts";
export { backUp, type ExportOptions, exportFile, importFile, restore } from "./project-files.ts";
export { type RunningServer, startServer } from "./server.ts";
export { readSettings, type Settings } from "./settings.ts";
