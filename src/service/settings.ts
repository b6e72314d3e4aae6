import type { Person } from "../coding/people.ts";
import { Refusal } from "../errors/refusal.ts";
import { enqueue } from "../jobs/job-records.ts";
import { checkSchedule, nextRun } from "../jobs/schedule.ts";
import type { Project, Schedule } from "../store/records.ts";
import { checkMaySync } from "./congress/sync-permission.ts";
import type { Context } from "./context.ts";
import { changeProject } from "./project.ts";

const PLAIN = [
  "audit_share",
  "double_coding_share",
  "lease_minutes",
  "code_subtopics",
  "bills_per_hour",
  "target_accuracy",
  "recalibrate",
  "retrain_schedule",
] as const;

type PlainSettings = Pick<Project, (typeof PLAIN)[number]>;
export type ProjectSettings = PlainSettings & {
  readonly threshold: number | null;
  readonly sync_schedule: Schedule | null;
};

export async function settingsOf({ live }: Context) {
  const { sampling: project, threshold = null } = await live.refresh();
  const plain = Object.fromEntries(PLAIN.map((name) => [name, project[name]])) as PlainSettings;
  const { next_retrain_at, sync_schedule = null, next_sync_at = null } = project;
  return { ...plain, threshold, next_retrain_at, sync_schedule, next_sync_at };
}

/** A new threshold or target applies to the bills that are waiting. Accepted codes stay until an admin recodes them. */
export async function changeSettings(
  context: Context,
  person: Person,
  { threshold, ...plain }: Partial<ProjectSettings>,
) {
  const { retrain_schedule, sync_schedule, target_accuracy } = plain;
  if (retrain_schedule) checkSchedule(retrain_schedule, "retrain_schedule");
  if (sync_schedule) {
    checkSchedule(sync_schedule, "sync_schedule");
    checkMaySync();
  }
  const before = await context.live.refresh();
  const { family } = before;
  if (threshold && family === null) throw new Refusal("conflict", "No model is live, so there is no threshold to set.");
  // The schedule would otherwise undo an admin's choice within the week.
  const chosen = threshold &&
    family && { threshold: { value: threshold, family, set_by: person.name }, recalibrate: false };
  const isRetargeted = target_accuracy !== undefined && target_accuracy !== before.sampling.target_accuracy;
  await changeProject(context.store, () => ({
    ...((threshold === null || isRetargeted) && { threshold: null }),
    ...chosen,
    ...(retrain_schedule !== undefined && { next_retrain_at: nextRun(retrain_schedule) }),
    ...(sync_schedule !== undefined && { next_sync_at: nextRun(sync_schedule) }),
    ...plain,
  }));
  if ((await context.live.refresh()).signature !== before.signature) {
    await enqueue(context, { type: "rescore", created_by: person.name });
  }
  return settingsOf(context);
}
