import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { Unavailable } from "../errors/refusal.ts";
import type { Settings } from "./settings.ts";

/** Past this, lines are dropped: a reader of the log that has stalled must not stop the service. */
const MAX_UNWRITTEN_LOG_BYTES = 16_000_000;
const OUTAGE_REMINDER_MS = 30_000;

export function openLog({ logLevel }: Settings): Logger {
  return pino(
    { level: logLevel, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ fd: 2, sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES }),
  );
}

/** For work that is tried every second, and would fill the log during an outage. */
export function failureLogger(log: Logger, message: string): (err: unknown) => void {
  let quietUntil = 0;
  return (err) => {
    if (!(err instanceof Unavailable)) log.error({ err }, message);
    else if (performance.now() >= quietUntil) {
      quietUntil = performance.now() + OUTAGE_REMINDER_MS;
      log.warn({ outage: err.message }, message);
    }
  };
}
