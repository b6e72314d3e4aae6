import { writeFileAtomically } from "../formats/files/atomic-file.ts";
import { gzippedIfNamed } from "../formats/files/gzip.ts";
import { type Report, reportPage } from "../reports/page.ts";
import { VERSION } from "./version.ts";

export function writeReport(path: string, report: Report): Promise<void> {
  async function* chunks() {
    yield reportPage(report, VERSION);
  }
  return writeFileAtomically(path, gzippedIfNamed(path, chunks()));
}
