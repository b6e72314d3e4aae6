import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "../errors/input-error.ts";
import { grouped } from "../errors/wording.ts";
import type { BillColumnOptions } from "../formats/bills/bill-table.ts";
import { loadCodebook } from "../formats/codebooks/codebook-file.ts";
import { makeFolder } from "../formats/files/folder.ts";
import { writeItems } from "../formats/tables/write-records.ts";
import type { CodedBill } from "../topics/bills.ts";
import type { Codebook, Scheme } from "../topics/codebooks/codebook.ts";
import { corpusOf } from "../topics/experiments/corpus.ts";
import type { ExperimentSettings, Result, Task } from "../topics/experiments/design.ts";
import { type Experiment, experimentSettings, tasksOf } from "../topics/experiments/experiments.ts";
import { findingsOf } from "../topics/experiments/findings.ts";
import type { ExperimentName } from "../topics/experiments/names.ts";
import { type TidyRow, tidyTables } from "../topics/experiments/tidy-tables.ts";
import { type BillSource, billsFrom, describeSource, withoutFolders } from "./bill-source.ts";
import { type Reporting, recordingWarner } from "./reporting.ts";
import { threadEntry } from "./threads/entries.ts";

export interface ExperimentOptions extends Partial<ExperimentSettings>, BillColumnOptions, Reporting {
  /** A folder for the tables and the report. */
  readonly out?: string;
  readonly codebook?: string | Codebook;
  readonly codedIn?: Scheme;
  /** By default, one for each core. The results do not depend on it. */
  readonly threads?: number;
}

export interface ExperimentOutcome {
  /** The figures that answer the experiment's question, as its report gives them. */
  readonly headlines: { name: string; value: string; detail?: string }[];
  /** The tidy tables, by name. */
  readonly tables: Record<string, TidyRow[]>;
  readonly files: string[];
}

const MAX_THREADS = 256;
const TABLE_NAMES = ["summary", "draws", "topics", "levels", "shortfalls"];

/** The files that an experiment may write into a folder, with the report first. */
export function experimentFiles(name: ExperimentName, folder: string): string[] {
  return [`${name}.html`, ...TABLE_NAMES.map((table) => `${name}-${table}.csv`)].map((file) => join(folder, file));
}

/** Runs one of the studies on coded bills, or on the tables at some paths. */
export async function runExperiment(
  name: ExperimentName,
  source: BillSource<CodedBill>,
  options: ExperimentOptions = {},
): Promise<ExperimentOutcome> {
  const { out, threads = availableParallelism(), codedIn } = options;
  const settings = experimentSettings(name, options);
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    throw new InputError(`The number of threads must be a whole number from 1 to ${MAX_THREADS}.`);
  }
  const { warn, warnings } = recordingWarner(options);
  const codebook = typeof options.codebook === "string" ? await loadCodebook(options.codebook) : options.codebook;
  const corpus = corpusOf(await billsFrom(source, { ...options, coded: true, warn }), { codebook, codedIn, warn });
  const experiment = { name, settings, corpus };
  const tasks = tasksOf(experiment);
  const unmet = settings.sizes.filter((size) => !tasks.some(({ part }) => part === size));
  if (unmet.length > 0)
    warn(
      `There are too few titles for a size of ${unmet.map(grouped).join(" or ")}, so the study stops short of that.`,
    );
  // Before the long work, so that a bad path costs nothing.
  if (out !== undefined) await makeFolder(out);

  const findings = findingsOf(experiment, await inThreads(experiment, tasks, threads, options));
  const { experimentReport, shortfallNotes } = await import("../reports/experiments/report.ts");
  for (const note of shortfallNotes(findings)) warn(note);
  const report = experimentReport(findings, describeSource(source), withoutFolders(warnings, source));
  const outcome = { headlines: report.headlines, tables: tidyTables(findings), files: [] as string[] };
  if (out === undefined) return outcome;
  const [reportPath, ...tablePaths] = experimentFiles(name, out);
  await (await import("./write-report.ts")).writeReport(reportPath, report);
  outcome.files.push(reportPath);
  for (const [at, path] of tablePaths.entries()) {
    const rows = outcome.tables[TABLE_NAMES[at]];
    // One left by an earlier run would be taken for this run's.
    if (!rows) await rm(path, { force: true });
    else await writeItems({ path }, rows, (row) => row).then(() => outcome.files.push(path));
  }
  return outcome;
}

async function inThreads(
  experiment: Experiment,
  tasks: readonly Task[],
  threads: number,
  { onProgress }: Reporting,
): Promise<Result[]> {
  const { Piscina } = await import("piscina");
  const size = Math.min(threads, tasks.length);
  const pool = new Piscina<Task, Result[] | string>({
    filename: threadEntry("experiment").href,
    workerData: experiment,
    minThreads: size,
    maxThreads: size,
  });
  let done = 0;
  try {
    const running = tasks.map((task) =>
      pool.run(task).then((results) => {
        if (typeof results === "string") throw new InputError(`A sample of these bills was too thin. ${results}`);
        onProgress?.(++done / tasks.length);
        return results;
      }),
    );
    return (await Promise.all(running)).flat();
  } finally {
    await pool.destroy();
  }
}
