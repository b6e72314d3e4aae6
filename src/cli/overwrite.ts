import { existsSync, realpathSync } from "node:fs";
import { InputError } from "../errors/input-error.ts";

/** Refuses an `--out` that would destroy one of the inputs. */
export function checkNotOverwritten(out: string | undefined, inputs: readonly (string | undefined)[]): void {
  if (out === undefined || !existsSync(out) || out.startsWith("/dev/")) return;
  const isFile = (path: string | undefined): path is string =>
    path !== undefined && !path.startsWith("/dev/") && existsSync(path);
  if (inputs.filter(isFile).some((input) => realpathSync(input) === realpathSync(out))) {
    throw new InputError("this is also an input, and writing to it would destroy it. Choose another --out.", {
      source: out,
    });
  }
}
