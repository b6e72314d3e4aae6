import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { checkRecordsSafe } from "../app/network-output.ts";
import { InputError } from "../errors/input-error.ts";

/** Refuses an `--out` that would destroy one of the inputs. */
export function checkNotOverwritten(
  out: string | undefined,
  inputs: readonly (string | undefined)[],
  flag = "--out",
): void {
  if (out === undefined || !existsSync(out) || out.startsWith("/dev/")) return;
  const isFile = (path: string | undefined): path is string =>
    path !== undefined && !path.startsWith("/dev/") && existsSync(path);
  if (inputs.filter(isFile).some((input) => realpathSync(input) === realpathSync(out))) {
    throw new InputError(`this is also an input, and writing to it would destroy it. Choose another ${flag}.`, {
      source: out,
    });
  }
}

/** For a command that reads Congress folders and a topic model. */
export function checkOutput(out: string | undefined, folders: readonly string[], flags: { topicModel?: string }): void {
  checkNotOverwritten(out, [flags.topicModel]);
  checkRecordsSafe(out, folders);
}

/** For files that are written beside what the command prints, by their flags. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: readonly string[]): void {
  const taken = new Set<string>();
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    if (path === "-" || taken.has(resolve(path))) throw new InputError(`${flag} needs a file of its own.`);
    taken.add(resolve(path));
    checkNotOverwritten(path, inputs, flag);
  }
}
