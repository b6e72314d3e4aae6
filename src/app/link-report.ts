import type { LinkEvaluation } from "../network/links/evaluation.ts";

/** The charting library is slow to load, so it waits for this call. */
export async function writeLinkReport(path: string, evaluation: LinkEvaluation): Promise<void> {
  const [{ writeReport }, { linkReport }] = await Promise.all([
    import("./write-report.ts"),
    import("../reports/links/link-report.ts"),
  ]);
  await writeReport(path, linkReport(evaluation));
}
