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

/** Also keeps the warnings, for a report that will be read without them otherwise. */
export function recordingWarner(reporting: Reporting): { warn: Warn; warnings: string[] } {
  const warnings: string[] = [];
  const tell = warnerOf(reporting);
  return {
    warnings,
    warn(message) {
      warnings.push(message);
      tell(message);
    },
  };
}
