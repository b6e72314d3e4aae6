import { useState } from "react";
import type { RecodeDifference } from "../../../service/models/recoding.ts";
import { useAction } from "../../api/queries.ts";
import type { Job } from "../../api/types.ts";
import { StatusBadge } from "../../bills/labels.tsx";
import { BillLink } from "../../bills/links.tsx";
import { followJob, JobStatus, ReportLink, startJob } from "../../jobs/job-status.tsx";
import { CodeLabel } from "../../topics/code-label.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Card } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

const SHOWN = 10;

export function Recode() {
  const preview = useAction(() => startJob({ type: "preview_recode" }));
  const start = (
    <button type="button" aria-busy={preview.isPending} onClick={() => preview.mutate()}>
      Preview the changes
    </button>
  );
  return (
    <Card
      title="Recode accepted bills"
      lead="A new model or threshold leaves accepted codes alone until you ask. People's codes never change."
      actions={start}
    >
      <Failure error={preview.error} />
      {preview.data && (
        <JobStatus key={preview.data.id} id={preview.data.id}>
          {(job) => <Differences preview={job} />}
        </JobStatus>
      )}
    </Card>
  );
}

function Differences({ preview }: { preview: Job }) {
  const [recoding, setRecoding] = useState<Job>();
  const examples = preview.result?.examples as RecodeDifference[];
  if (recoding) return followJob(recoding);
  if (examples.length === 0) return null;
  return (
    <>
      <Table
        label="The first changes"
        rows={examples.slice(0, SHOWN)}
        columns={[
          { head: "Bill", kind: "short", cell: ({ bill_id }) => <BillLink id={bill_id} /> },
          { head: "Title", cell: ({ title }) => <span className="two-lines">{title}</span> },
          { head: "Now", cell: (row) => <CodeLabel codes={{ major: row.old_major, minor: row.old_minor }} /> },
          {
            head: "Would be",
            cell: ({ new_status: status, new_major: major, new_minor: minor }) =>
              status === "accepted" ? <CodeLabel codes={{ major, minor }} /> : <StatusBadge bill={{ status }} />,
          },
        ]}
      />
      <div className="row">
        <ConfirmButton
          label="Recode"
          title="Recode the accepted bills?"
          className="primary"
          act={() => startJob({ type: "recode", preview: preview.id }).then(setRecoding)}
        >
          <p>{preview.message} Exports made before this will differ from later ones.</p>
        </ConfirmButton>
        <ReportLink job={preview}>Download every change</ReportLink>
      </div>
    </>
  );
}
