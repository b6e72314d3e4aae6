import { inWords, when } from "../../reports/format.ts";
import { call } from "../api/client.ts";
import { useApi, usePages } from "../api/queries.ts";
import type { Job, Settings } from "../api/types.ts";
import { isRunning, JobBadge, JobProgress, ReportLink } from "../jobs/job-status.tsx";
import { Check, Field } from "../ui/fields.tsx";
import { Detailed } from "../ui/figures.tsx";
import { type Entries, Form } from "../ui/form.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Empty, Loaded, Paged } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

const POLL_MS = 2000;
const REPORTING: readonly Job["type"][] = ["import", "preview_recode", "recode"];

export function JobsPage() {
  const jobs = usePages("GET /v1/jobs", {}, (page) => page.jobs, { refetchInterval: POLL_MS });
  const board = useApi("GET /v1/jobs", { query: { limit: 1 } }).data?.queue_board;
  return (
    <Page
      title="Jobs"
      lead="Long work runs in the background, and goes on after a restart."
      actions={
        board && (
          <a className="button" href={board}>
            Queues in Redis
          </a>
        )
      }
    >
      <Loaded query={useApi("GET /v1/settings")}>
        {(settings) => (
          <>
            <Schedule settings={settings} />
            <SyncSchedule settings={settings} />
          </>
        )}
      </Loaded>
      <Card title="Recent jobs">
        <Paged query={jobs} empty={<Empty title="No jobs yet">Imports, retraining and rules each run as one.</Empty>}>
          {(rows) => (
            <Table
              label="Jobs"
              rows={rows}
              keyOf={({ id }) => id}
              columns={[
                {
                  head: "Job",
                  kind: "short",
                  cell: (job) => (
                    <Detailed detail={`${job.created_by}, ${when(job.created_at)}`}>{inWords(job.type)}</Detailed>
                  ),
                },
                { head: "State", kind: "short", cell: (job) => <JobBadge job={job} /> },
                {
                  head: "Result",
                  cell: (job) =>
                    isRunning(job) ? (
                      <JobProgress job={job} />
                    ) : (
                      (job.message ?? job.error ?? "What it had stored by then stays.")
                    ),
                },
                {
                  head: "Report",
                  kind: "actions",
                  cell: (job) =>
                    job.outcome !== null && REPORTING.includes(job.type) && <ReportLink job={job}>Report</ReportLink>,
                },
              ]}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}

const scheduleIn = (entries: Entries) =>
  entries.has("on") ? { cron: entries.text("cron"), timezone: entries.text("timezone") } : null;
const nextRun = (time: string | null) => (time ? `The next run is ${when(time)}, your time.` : "Nothing is scheduled.");

function saveSchedule(entries: Entries) {
  const body = { retrain_schedule: scheduleIn(entries), recalibrate: entries.has("recalibrate") };
  return call("PATCH /v1/settings", { body });
}

function Schedule({ settings: { retrain_schedule, next_retrain_at, recalibrate } }: { settings: Settings }) {
  return (
    <Card title="Schedule" lead={nextRun(next_retrain_at)}>
      <Form submit="Save the schedule" act={saveSchedule} done="The schedule is saved.">
        <div className="row wrap">
          <Check name="on" label="Retrain on a schedule" defaultChecked={retrain_schedule !== null} />
          <Check name="recalibrate" label="Then recalibrate the threshold" defaultChecked={recalibrate} />
        </div>
        <When schedule={retrain_schedule} usual="0 3 * * 0" />
      </Form>
    </Card>
  );
}

function SyncSchedule({ settings: { sync_schedule, next_sync_at } }: { settings: Settings }) {
  const isAllowed = useApi("GET /v1/congresses").data?.may_sync;
  if (!isAllowed && sync_schedule === null) return null;
  const save = (entries: Entries) => call("PATCH /v1/settings", { body: { sync_schedule: scheduleIn(entries) } });
  return (
    <Card title="Sync" lead={nextRun(next_sync_at)}>
      <Form submit="Save the sync" act={save} done="The sync is saved.">
        <Check name="on" label="Fetch the sitting Congress on a schedule" defaultChecked={sync_schedule !== null} />
        <When schedule={sync_schedule} usual="0 2 * * *" />
      </Form>
    </Card>
  );
}

function When({ schedule, usual }: { schedule: Settings["sync_schedule"]; usual: string }) {
  return (
    <div className="columns">
      <Field
        label="When"
        name="cron"
        hint="As in cron: minute, hour, day, month, weekday."
        defaultValue={schedule?.cron ?? usual}
      />
      <Field
        label="Time zone"
        name="timezone"
        defaultValue={schedule?.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
      />
    </div>
  );
}
