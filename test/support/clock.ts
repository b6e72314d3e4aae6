import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "hopper-clock-"));
const file = join(folder, "skipped");
afterAll(() => rmSync(folder, { recursive: true }));

function publish(ms) {
  writeFileSync(`${file}.next`, String(ms));
  renameSync(`${file}.next`, file);
}
publish(0);

/** A process that is started with these variables follows `skipMinutes`. */
export const SKIPPING_CLOCK = {
  NODE_OPTIONS: `--import=${new URL("skipping-clock.js", import.meta.url)}`,
  SKIPPED_MS_FILE: file,
};

/** Moves the clock on, for the rest of the test. */
export function skipMinutes(minutes) {
  const later = Date.now() + minutes * 60_000;
  vi.useFakeTimers({ toFake: ["Date"], now: later, shouldAdvanceTime: true });
  vi.setSystemTime(later);
  publish(later - vi.getRealSystemTime());
  onTestFinished(() => {
    vi.useRealTimers();
    publish(0);
  });
}
