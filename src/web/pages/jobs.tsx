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
  return (
    <Page title="Jobs" lead="Long work runs in the background, and goes on after a restart.">
      <Loaded query={useApi("GET /v1/settings")}>{(settings) => <Schedule settings={settings} />}</Loaded>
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

function saveSchedule(entries: Entries) {
  const schedule = { cron: entries.text("cron"), timezone: entries.text("timezone") };
  const body = { retrain_schedule: entries.has("on") ? schedule : null, recalibrate: entries.has("recalibrate") };
  return call("PATCH /v1/settings", { body });
}

function Schedule({ settings: { retrain_schedule, next_retrain_at, recalibrate } }: { settings: Settings }) {
  const next = next_retrain_at ? `The next run is ${when(next_retrain_at)}, your time.` : "Nothing is scheduled.";
  return (
    <Card title="Schedule" lead={next}>
      <Form submit="Save the schedule" act={saveSchedule} done="The schedule is saved.">
        <div className="row wrap">
          <Check name="on" label="Retrain on a schedule" defaultChecked={retrain_schedule !== null} />
          <Check name="recalibrate" label="Then recalibrate the threshold" defaultChecked={recalibrate} />
        </div>
        <div className="columns">
          <Field
            label="When"
            name="cron"
            hint="As in cron: minute, hour, day, month, weekday."
            defaultValue={retrain_schedule?.cron ?? "0 3 * * 0"}
          />
          <Field
            label="Time zone"
            name="timezone"
            defaultValue={retrain_schedule?.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
          />
        </div>
      </Form>
    </Card>
  );
}
