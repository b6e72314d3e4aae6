import type { Warn } from "../errors/warnings.ts";

export interface Reporting {
  /** Hears what the user should know although the work goes on. By default, standard error does. */
  readonly onWarning?: Warn;
  /** Hears the share of the work done, from 0 to 1, when it is known. */
  readonly onProgress?: (done: number) => void;
}

export function warnerOf({ onWarning }: Reporting): Warn {
  return onWarning ?? ((message) => console.error(`Warning: ${message}`));
}
