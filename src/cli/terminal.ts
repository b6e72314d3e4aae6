import type { Reporting } from "../app/reporting.ts";
import { writeStandardOutput } from "../formats/files/standard-output.ts";

/** Runs some work with a progress bar, if standard error is a terminal and `showBar` allows. */
export async function withProgress<T>(label: string, showBar: boolean, work: (reporting: Reporting) => Promise<T>) {
  if (!showBar || !process.stderr.isTTY) return work({});
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}%`,
    clearOnComplete: true,
    linewrap: true,
    fps: 20,
  });
  bar.start(1000, 0);
  try {
    return await work({
      onProgress: (done) => bar.update(Math.round(1000 * done)),
      onWarning: (message) => console.error(`\r\x1b[KWarning: ${message}`),
    });
  } finally {
    bar.stop();
  }
}

export function print(text: string): Promise<void> {
  return writeStandardOutput(Buffer.from(`${text}\n`));
}

export function percent(share: number | null): string {
  return share === null ? "-" : `${(100 * share).toFixed(1)}%`;
}

/** Aligns the first `textColumns` left and the rest right. Control characters in users' labels become spaces. */
export function alignedRows(rows: readonly (readonly (string | number)[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\p{Cc}/gu, " ")));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const aligned = (cell: string, column: number) =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return cells.map((row) => row.map(aligned).join("  ").trimEnd()).join("\n");
}
