import { readCongress } from "../formats/congress/read-congress.ts";
import type { RecordedCongress } from "../formats/congress/recorded.ts";
import { type Reporting, warnerOf } from "./reporting.ts";

/** Reads a Congress folder. */
export function loadCongress(folder: string, options: Reporting = {}): Promise<RecordedCongress> {
  return readCongress(folder, { warn: warnerOf(options) });
}
