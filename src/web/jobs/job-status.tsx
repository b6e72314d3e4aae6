import { type ReactNode, useEffect } from "react";
import { inWords, percent, when } from "../../reports/format.ts";
import { call, urlOf } from "../api/client.ts";
import { refreshAll, useAction, useApi } from "../api/queries.ts";
import type { Body, Job } from "../api/types.ts";
import { Badge } from "../ui/figures.tsx";
import { Failure, Loaded, Notice, type Tone } from "../ui/states.tsx";

const POLL_MS = 500;
const DISAPPOINTING = ["rejected", "insufficient_evidence", "imported_in_part", "synced_in_part"];

export const isRunning = (job: Job | undefined) => job?.state === "queued" || job?.state === "running";

function toneOf(job: Job): Tone {
  if (job.state === "failed") return "bad";
  if (job.state === "cancelled" || DISAPPOINTING.includes(job.outcome ?? "")) return "warn";
  return isRunning(job) ? "info" : "good";
}

export function JobBadge({ job }: { job: Job }) {
  return <Badge tone={toneOf(job)}>{inWords(job.outcome ?? job.state)}</Badge>;
}

export function JobProgress({ job }: { job: Job }) {
  const cancel = useAction(() => call("POST /v1/jobs/{id}/cancel", { params: { id: job.id } }));
  const waiting = job.retry_at ? `${job.error} Trying again ${when(job.retry_at)}.` : "Waiting its turn";
  return (
    <div className="stack">
      <div className="row">
        <progress className="grow" aria-label={inWords(job.type)} value={job.progress} />
        <span className="muted">{job.state === "queued" ? waiting : percent(job.progress, 0)}</span>
        <button type="button" disabled={job.cancel_requested} onClick={() => cancel.mutate()}>
          {job.cancel_requested ? "Cancelling" : "Cancel"}
        </button>
      </div>
      <Failure error={cancel.error} />
    </div>
  );
}

export function ReportLink({ job, children }: { job: Job; children: string }) {
  return (
    <a href={urlOf("GET /v1/jobs/{id}/report", { params: { id: job.id } })} download>
      {children}
    </a>
  );
}

/** Follows a job to its end. `children` shows more of a completed one. */
export function JobStatus({ id, children }: { id: string; children?: (job: Job) => ReactNode }) {
  const query = useApi("GET /v1/jobs/{id}", {
    params: { id },
    tuning: { refetchInterval: ({ state }) => isRunning(state.data) && POLL_MS },
  });
  const hasEnded = query.data !== undefined && !isRunning(query.data);
  useEffect(() => void (hasEnded && refreshAll()), [hasEnded]);
  return (
    <Loaded query={query}>
      {(job) =>
        hasEnded ? (
          <>
            <Notice tone={toneOf(job)}>
              <b>{inWords(job.outcome ?? job.state)}.</b> {job.message ?? job.error}
            </Notice>
            {job.state === "completed" && children?.(job)}
          </>
        ) : (
          <JobProgress job={job} />
        )
      }
    </Loaded>
  );
}

export const startJob = (body: Body<"POST /v1/jobs">) => call("POST /v1/jobs", { body });
export const followJob = ({ id }: Pick<Job, "id">) => <JobStatus key={id} id={id} />;
