import { mkdir, readdir } from "node:fs/promises";
import { InputError } from "../../errors/input-error.ts";
import { errorCode, explainFileError } from "./file-error.ts";

/** Makes a folder to write to, unless it is there. Returns the names of what it holds. */
export async function makeFolder(path: string): Promise<string[]> {
  try {
    await mkdir(path, { recursive: true });
    return await readdir(path);
  } catch (error) {
    const inTheWay = "a file is in the way. Give the path of a folder.";
    throw errorCode(error) === "EEXIST"
      ? new InputError(inTheWay, { source: path })
      : explainFileError(error, path, inTheWay);
  }
}

export async function makeEmptyFolder(path: string): Promise<void> {
  if ((await makeFolder(path)).length > 0) {
    throw new InputError("this folder holds files already. Choose a new or an empty one.", { source: path });
  }
}
