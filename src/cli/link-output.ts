import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { linkModelPath } from "../app/link-models.ts";
import { checkRecordsSafe } from "../app/network-output.ts";
import { InputError } from "../errors/input-error.ts";
import { checkNotOverwritten } from "./overwrite.ts";

export interface ModelFlags {
  readonly model?: string;
  readonly topicModel?: string;
}

/** Refuses, before the work is done, an output that cannot be written or would destroy an input. */
export function checkOutput(
  out: string | undefined,
  folders: readonly string[],
  models: readonly (string | undefined)[],
): void {
  if (out !== undefined && !existsSync(dirname(out))) {
    throw new InputError("its folder does not exist. Make the folder, or choose another.", { source: out });
  }
  checkNotOverwritten(out, models);
  checkRecordsSafe(out, folders);
}

export const modelFiles = ({ model, topicModel }: ModelFlags) => [linkModelPath(model), topicModel];
