import { resolve } from "node:path";

/** A path in the folder of real data, which is kept outside the project. */
export function sharedPath(...parts: string[]): string {
  return resolve(process.env.HOPPER_SHARED ?? "../shared", ...parts);
}
