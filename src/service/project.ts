import { randomBytes } from "node:crypto";
import { checkSchedule, nextRun, weekly } from "../jobs/schedule.ts";
import { SOLE } from "../store/collections.ts";
import { add, getOne, update } from "../store/documents.ts";
import type { Project, ProjectCodebook } from "../store/records.ts";
import type { Store } from "../store/store.ts";

const CHANGEABLE = ["audit_share", "double_coding_share", "lease_minutes", "retrain_schedule"] as const;

export type ProjectSettings = Pick<Project, (typeof CHANGEABLE)[number]>;

export async function hasProject(store: Store): Promise<boolean> {
  return (await getOne(store.project, SOLE)) !== undefined;
}

export async function hasBills({ bills }: Store): Promise<boolean> {
  return (await bills.find({ limit: 1 })).length > 0;
}

/** The last step of setting up, so that a setup that was cut short begins again. */
export async function createProject(store: Store, live_versions: string[]): Promise<void> {
  const retrain_schedule = weekly();
  await add(store.project, {
    seed: randomBytes(8).toString("hex"),
    audit_share: 0.05,
    double_coding_share: 0.1,
    lease_minutes: 15,
    retrain_schedule,
    next_retrain_at: nextRun(retrain_schedule),
    live_versions,
    last_retraining: null,
  });
}

export async function projectOf(store: Store): Promise<Project> {
  return (await getOne(store.project, SOLE)) as Project;
}

export async function codebookOf(store: Store): Promise<ProjectCodebook> {
  return (await getOne(store.codebook, SOLE)) as ProjectCodebook;
}

export function changeProject(store: Store, change: (project: Project) => Partial<Project>): Promise<Project> {
  return update(store.project, SOLE, (project) => ({ ...(project as Project), ...change(project as Project) }));
}

export function liveVersion({ live_versions }: Project): string | null {
  return live_versions.at(-1) ?? null;
}

export function changeSettings(store: Store, settings: Partial<ProjectSettings>): Promise<Project> {
  const { retrain_schedule } = settings;
  if (retrain_schedule) checkSchedule(retrain_schedule, "retrain_schedule");
  const next = retrain_schedule === undefined ? {} : { next_retrain_at: nextRun(retrain_schedule) };
  return changeProject(store, () => ({ ...settings, ...next }));
}

export function settingsView(project: Project): ProjectSettings & Pick<Project, "next_retrain_at"> {
  const settings = Object.fromEntries(CHANGEABLE.map((name) => [name, project[name]])) as ProjectSettings;
  return { ...settings, next_retrain_at: project.next_retrain_at };
}
