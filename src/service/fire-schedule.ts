import { enqueue } from "../jobs/job-records.ts";
import { nextRun } from "../jobs/schedule.ts";
import type { JobType } from "../store/records.ts";
import { type Context, now } from "./context.ts";
import { changeProject, projectOf } from "./project.ts";

/** A time that was missed while Hopper was off fires once. The job's id is the time, so it cannot fire twice. */
export async function fireSchedule(context: Context): Promise<void> {
  const project = await projectOf(context.store);
  const fire = async (name: "retrain" | "sync", types: JobType[]) => {
    const next = `next_${name}_at` as const;
    const due = project[next];
    if (!due || due > now()) return;
    for (const type of types) {
      await enqueue(context, { id: `${type}-${due.replace(/\W/g, "")}`, type, created_by: "schedule" });
    }
    await changeProject(context.store, (current) =>
      current[next] === due ? { [next]: nextRun(current[`${name}_schedule`] ?? null) } : {},
    );
  };
  await fire("sync", ["sync"]);
  await fire("retrain", project.recalibrate ? ["retrain", "recalibrate"] : ["retrain"]);
}
