import { randomBytes } from "node:crypto";
import { nextRun, weekly } from "../jobs/schedule.ts";
import { SOLE } from "../store/collections.ts";
import { add, getOne, update } from "../store/documents.ts";
import type { Project, ProjectCodebook } from "../store/records.ts";
import type { Store } from "../store/store.ts";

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
    code_subtopics: true,
    bills_per_hour: 100,
    target_accuracy: null,
    threshold: null,
    recalibrate: true,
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
