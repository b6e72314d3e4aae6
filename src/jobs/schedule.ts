import { Cron } from "croner";
import { invalid } from "../errors/refusal.ts";
import { quoted } from "../errors/wording.ts";
import type { Schedule } from "../store/records.ts";

/** Sundays at three in the morning, where the machine is. */
export function weekly(): Schedule {
  return { cron: "0 3 * * 0", timezone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC" };
}

/** The first time after now that a schedule fires, or null if it never does. */
export function nextRun(schedule: Schedule | null): string | null {
  return schedule && (new Cron(schedule.cron, { timezone: schedule.timezone }).nextRun()?.toISOString() ?? null);
}

export function checkSchedule(schedule: Schedule, field: string): void {
  const fires = (tried: Schedule) => {
    try {
      return nextRun(tried) !== null;
    } catch {
      return false;
    }
  };
  if (!fires({ ...weekly(), timezone: schedule.timezone })) {
    throw invalid(`${field}.timezone`, `${quoted(schedule.timezone)} is no time zone. Give one such as "Europe/Oslo".`);
  }
  if (!fires(schedule)) {
    const advice = 'Give minute, hour, day, month and weekday, such as "0 3 * * 0" for Sundays at 03:00.';
    throw invalid(`${field}.cron`, `${quoted(schedule.cron)} is no cron pattern that ever fires. ${advice}`);
  }
}
