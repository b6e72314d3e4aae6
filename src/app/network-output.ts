import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../errors/input-error.ts";
import { tableOfFile } from "../formats/congress/layout.ts";

const real = (path: string) => (existsSync(path) ? realpathSync(path) : undefined);

/** Refuses an output that would replace a table of a Congress folder, or be read in its place next time. */
export function checkRecordsSafe(out: string | undefined, folders: readonly string[]): void {
  if (out === undefined || out.startsWith("/dev/")) return;
  const inputs = folders.flatMap((folder) => real(folder) ?? []);
  const isTable = (path: string) => tableOfFile(basename(path)) && inputs.includes(real(dirname(path)) ?? "");
  if ([out, real(out) ?? out].some(isTable)) {
    throw new InputError(
      "this would take the place of one of the Congress's own tables. Choose another name or folder.",
      { source: out },
    );
  }
}
