import { Link } from "wouter";
import { counted, NONE } from "../../../reports/format.ts";
import type { ImportReport } from "../../../service/imports/import-bills.ts";
import type { Job } from "../../api/types.ts";
import { StatusBadge } from "../../bills/labels.tsx";
import { ReportLink } from "../../jobs/job-status.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Notice } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

const PROBLEMS_SHOWN = 10;

/** The schema leaves a job's result open, as each type of job has its own. */
export const reportOf = ({ result }: Job) => result as ImportReport | null;

const spaced = (role: string) => role.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("_", " ");

export function ImportPreview({ job }: { job: Job }) {
  const { columns, sample } = reportOf(job) as ImportReport;
  if (columns.length + sample.length === 0) return null;
  return (
    <>
      <ul className="row wrap" aria-label="Columns found">
        {columns.map(({ name, read_as }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a file may have two columns of one name
          <li key={at}>
            <Badge tone={read_as ? "info" : undefined}>
              <b>{name}</b>: {read_as ? `read as ${spaced(read_as)}` : "not used"}
            </Badge>
          </li>
        ))}
      </ul>
      <Table
        label="The first rows"
        rows={sample}
        columns={[
          { head: "Bill", kind: "short", cell: ({ bill_id }) => bill_id },
          { head: "Title", cell: ({ title }) => <span className="two-lines">{title}</span> },
          { head: "Code", kind: "short", cell: ({ major, minor }) => minor ?? major ?? NONE },
          { head: "Would be", kind: "short", cell: (bill) => <StatusBadge bill={bill} /> },
        ]}
      />
    </>
  );
}

export function ImportProblems({ job }: { job: Job }) {
  const { warnings, problems, bad_rows, conflicts, records } = reportOf(job) as ImportReport;
  return (
    <>
      {job.outcome !== "checked" && records && <Link href="/congresses">See the Congresses</Link>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {problems.length > 0 && (
        <>
          <Table
            label="Rows with problems"
            rows={problems.slice(0, PROBLEMS_SHOWN)}
            columns={[
              { head: "Line", kind: "short", cell: ({ line }) => line ?? NONE },
              { head: "Bill", kind: "short", cell: ({ bill_id }) => bill_id ?? NONE },
              { head: "Problem", cell: ({ problem }) => problem },
            ]}
          />
          <ReportLink
            job={job}
          >{`Download the list of ${counted(bad_rows + conflicts + (records?.unread_files ?? 0), "problem")}`}</ReportLink>
        </>
      )}
    </>
  );
}
