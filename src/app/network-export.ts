import { writeFileAtomically } from "../formats/files/atomic-file.ts";
import { gzippedIfNamed } from "../formats/files/gzip.ts";
import { writeStandardOutput } from "../formats/files/standard-output.ts";
import { graphmlChunks } from "../formats/network/graphml.ts";
import { TIE_COLUMNS, tieRow } from "../formats/network/tie-rows.ts";
import { extensionOf, type TableFormat } from "../formats/tables/table-format.ts";
import { writeRecords } from "../formats/tables/write-records.ts";
import { memberMeasures } from "../network/graph/member-measures.ts";
import { summaryOf } from "../network/graph/summary.ts";
import { tiesOf } from "../network/graph/ties.ts";
import { loadNetwork, type NetworkSource } from "./network.ts";
import { checkRecordsSafe } from "./network-output.ts";
import type { NetworkOptions } from "./network-source.ts";

export interface ExportNetworkOptions extends NetworkOptions {
  /** By default, standard output. */
  readonly out?: string;
  /** By default that of the extension, else CSV. */
  readonly format?: TableFormat | "graphml";
}

/** Writes a table of the edges, or GraphML with the members and their measures too. */
export async function exportNetwork(source: NetworkSource, options: ExportNetworkOptions = {}): Promise<void> {
  const { out: path = "-", format = ["graphml", "xml"].includes(extensionOf(path)) ? "graphml" : undefined } = options;
  if (typeof source === "string") checkRecordsSafe(path, [source]);
  const graph = await loadNetwork(source, options);
  const rows = tiesOf(graph).map(tieRow);
  if (format !== "graphml") return writeRecords({ path, format }, TIE_COLUMNS, rows);
  const chunks = graphmlChunks(summaryOf(graph), memberMeasures(graph), rows);
  return path === "-" ? writeStandardOutput(chunks) : writeFileAtomically(path, gzippedIfNamed(path, chunks));
}
