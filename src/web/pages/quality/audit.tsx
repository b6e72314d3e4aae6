import { Link } from "wouter";
import { count, counted, inWords, NONE, percent, range } from "../../../reports/format.ts";
import { useApi } from "../../api/queries.ts";
import type { Audit } from "../../api/types.ts";
import { numberOrNone, useFilters } from "../../ui/address.ts";
import { CongressFilter } from "../../ui/fields.tsx";
import { Badge, Stat } from "../../ui/figures.tsx";
import { Card } from "../../ui/page.tsx";
import { Empty, Loaded, Notice } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

/** With fewer audited titles, a single figure would be remembered and its interval forgotten. */
const ENOUGH_TITLES = 30;

export function AuditAlarm({ audit: { alarm, target, overall, by_measure } }: { audit: Audit }) {
  if (!alarm) return null;
  const kinds = by_measure.filter((estimate) => estimate.alarm).map(({ name }) => name);
  return (
    <Notice
      tone="bad"
      action={
        <Link className="button" href="/quality/threshold">
          Review the threshold
        </Link>
      }
    >
      <b>Accepted codes are under the target of {percent(target, 0)}.</b> The audit's whole interval is below it
      {overall.alarm ? "" : ` for these kinds of measure: ${kinds.join(", ")}`}.
    </Notice>
  );
}

export function AuditedAccuracy({ audit: { overall } }: { audit: Audit }) {
  const { accuracy, titles, undecided } = overall;
  const value = accuracy === null ? "Not measured" : titles < ENOUGH_TITLES ? "Too few audits" : percent(accuracy);
  return (
    <Stat label="Accepted majors that are right" value={value}>
      {accuracy === null
        ? "No audit has been coded yet"
        : `95% interval ${range(overall)}, from ${counted(titles, "audited title")}`}
      {undecided > 0 && `. ${count(undecided)} counted as wrong until you rule`}
    </Stat>
  );
}

export function AuditPart() {
  const [{ congress }, filter] = useFilters<"congress">();
  const query = useApi("GET /v1/quality/audit", { query: { congress: numberOrNone(congress) } });
  return (
    <>
      <div className="heading">
        <p className="muted">
          Coders code a random share of the accepted bills without seeing the machine's answer, and you rule where the
          two differ. It measures majors only.
        </p>
        <CongressFilter value={congress} onCommit={(congress) => filter({ congress })} />
      </div>
      <Loaded query={query}>
        {(audit) => (
          <>
            <AuditAlarm audit={audit} />
            <div className="stats">
              <AuditedAccuracy audit={audit} />
              <Stat label="Target" value={percent(audit.target, 0)} />
              <Stat label="Audits waiting" value={count(audit.pending)}>
                They come up among the other bills on the Code page
              </Stat>
            </div>
            <Estimates
              title="By kind of measure"
              rows={audit.by_measure.map((row) => ({ ...row, name: inWords(row.name) }))}
            />
            {audit.by_model.length > 0 && <Estimates title="By model" rows={audit.by_model} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Estimates({ title, rows }: { title: string; rows: Audit["by_measure"] }) {
  return (
    <Card title={title}>
      {rows.length === 0 ? (
        <Empty title="No audits coded yet" />
      ) : (
        <Table
          label={title}
          rows={rows}
          columns={[
            {
              head: "Group",
              cell: ({ name, alarm }) => (
                <>
                  {name} {alarm && <Badge tone="bad">Under target</Badge>}
                </>
              ),
            },
            { head: "Titles audited", kind: "number", cell: ({ titles }) => count(titles) },
            { head: "Awaiting a ruling", kind: "number", cell: ({ undecided }) => count(undecided) },
            {
              head: "Accuracy",
              kind: "number",
              cell: ({ accuracy, titles }) => (titles < ENOUGH_TITLES ? NONE : percent(accuracy)),
            },
            { head: "95% interval", kind: "number", cell: range },
          ]}
        />
      )}
    </Card>
  );
}
