import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkRecordsSafe } from "../app/network-output.ts";
import { InputError } from "../errors/input-error.ts";

/** Files and Congress folders, with gaps for flags that were not given. */
type Inputs = readonly (string | undefined)[];

const isOnDisk = (path: string | undefined): path is string =>
  path !== undefined && !path.startsWith("/dev/") && existsSync(path);

/** Refuses an output that would destroy one of the inputs. */
export function checkNotOverwritten(out: string | undefined, inputs: Inputs, flag = "--out"): void {
  const paths = inputs.filter(isOnDisk);
  checkRecordsSafe(out, paths);
  if (isOnDisk(out) && paths.some((input) => realpathSync(input) === realpathSync(out))) {
    throw new InputError(`this is also an input, and writing to it would destroy it. Choose another ${flag}.`, {
      source: out,
    });
  }
}

/** For files, by their flags, that are written after long work and beside what the command prints. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: Inputs): void {
  const taken = new Set<string>();
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    if (path === "-" || taken.has(resolve(path))) throw new InputError(`${flag} needs a file of its own.`);
    taken.add(resolve(path));
    if (!existsSync(dirname(path))) {
      throw new InputError(`its folder does not exist. Make the folder, or choose another ${flag}.`, { source: path });
    }
    checkNotOverwritten(path, inputs, flag);
  }
}
