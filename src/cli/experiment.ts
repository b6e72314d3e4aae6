import { type ExperimentOptions, experimentFiles, runExperiment } from "../app/experiment.ts";
import type { ExperimentName } from "../topics/experiments/names.ts";
import { checkNotOverwritten } from "./overwrite.ts";
import { alignedRows, print, withProgress } from "./terminal.ts";

export async function runExperimentCommand(
  name: ExperimentName,
  files: string[],
  options: ExperimentOptions & { out: string },
) {
  const inputs = typeof options.codebook === "string" ? [...files, options.codebook] : files;
  for (const path of experimentFiles(name, options.out)) checkNotOverwritten(path, inputs);
  const { headlines, files: written } = await withProgress(name, true, ({ onProgress = inTenths(name), onWarning }) =>
    runExperiment(name, files, { ...options, onProgress, onWarning }),
  );
  await print(
    alignedRows(
      headlines.map(({ name, value, detail = "" }) => [name, value, detail]),
      3,
    ),
  );
  console.error(`Wrote ${written.join(", ")}.`);
}

/** A log has no bar, and a study can take minutes. */
function inTenths(label: string): (done: number) => void {
  let told = 0;
  return (done) => {
    if (Math.floor(10 * done) === told) return;
    told = Math.floor(10 * done);
    console.error(`${label}: ${10 * told}%`);
  };
}
