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

/** Refuses, before the work is done, a file that cannot be written or would destroy an input. */
export function checkOutput(
  flag: string,
  path: string | undefined,
  folders: readonly string[],
  models: readonly (string | undefined)[],
): void {
  if (path !== undefined && !existsSync(dirname(path))) {
    throw new InputError(`its folder does not exist. Make the folder, or choose another ${flag}.`, { source: path });
  }
  checkNotOverwritten(path, models, flag);
  checkRecordsSafe(path, folders);
}

export const modelFiles = ({ model, topicModel }: ModelFlags) => [linkModelPath(model), topicModel];
