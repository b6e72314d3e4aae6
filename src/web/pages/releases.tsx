import { count, counted, percent, range, when } from "../../reports/format.ts";
import { call, urlOf } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import type { Reply } from "../api/types.ts";
import { followJob } from "../jobs/job-status.tsx";
import { useIsAdmin } from "../shell/session.ts";
import { numberOrNone } from "../ui/address.ts";
import { Field } from "../ui/fields.tsx";
import { Stat } from "../ui/figures.tsx";
import { Form } from "../ui/form.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

type Release = Reply<"GET /v1/releases/{name}">;

export function ReleasesPage() {
  return (
    <Page
      title="Releases"
      lead="A release freezes the codes under a name, so that a paper can cite exactly what it used."
    >
      {useIsAdmin() && <NewRelease />}
      <Loaded query={useApi("GET /v1/releases")}>
        {({ releases }) =>
          releases.length === 0 ? (
            <Empty title="No release yet" />
          ) : (
            releases.map((release) => <ReleaseCard key={release.name} {...release} />)
          )
        }
      </Loaded>
    </Page>
  );
}

function NewRelease() {
  return (
    <Card title="New release" lead="It can never be changed or removed. Coders' names and notes are left out of it.">
      <Form
        inline
        clears
        submit="Freeze"
        act={({ text }) =>
          call("POST /v1/releases", {
            body: { name: text("name").trim(), congress: numberOrNone(text("congress")), note: text("note") },
          })
        }
        done={followJob}
      >
        <Field label="Name" name="name" required placeholder="2030-spring" />
        <Field label="Congress" name="congress" type="number" min={1} max={199} placeholder="All" className="narrow" />
        <Field label="Note" name="note" />
      </Form>
    </Card>
  );
}

function ReleaseCard({
  name,
  congress,
  note,
  created_by,
  created_at,
  bills,
  uncoded,
  audit,
  previous,
  methods,
  files,
}: Release) {
  const archive = (
    <a className="button" href={urlOf("GET /v1/releases/{name}/archive", { params: { name } })} download>
      Download all
    </a>
  );
  const lead = `${congress ? `Congress ${congress}` : "Every bill"}. Made by ${created_by}, ${when(created_at)}. ${note ?? ""}`;
  return (
    <Card title={name} lead={lead} actions={archive}>
      <div className="stats">
        <Stat label="Bills" value={count(bills)}>
          {count(uncoded)} still uncoded
        </Stat>
        <Stat label="Accepted majors that are right" value={audit.accuracy === null ? "Not measured" : range(audit)}>
          {audit.accuracy !== null &&
            `95% interval around ${percent(audit.accuracy)}, from ${counted(audit.titles, "audited title")}`}
        </Stat>
        {previous && <Changes {...previous} />}
      </div>
      <p className="methods">{methods}</p>
      <Table
        label={`Files of ${name}`}
        rows={files}
        columns={[
          {
            head: "File",
            kind: "short",
            cell: ({ name: file }) => (
              <a href={urlOf("GET /v1/releases/{name}/files/{file}", { params: { name, file } })} download>
                {file}
              </a>
            ),
          },
          { head: "SHA-256", cell: ({ sha256 }) => <code className="methods small">{sha256}</code> },
          { head: "Bytes", kind: "number", cell: ({ bytes }) => count(bytes) },
        ]}
      />
    </Card>
  );
}

function Changes({ name, ...kinds }: NonNullable<Release["previous"]>) {
  const changes = Object.entries(kinds).filter(([, bills]) => bills > 0);
  return (
    <Stat label={`Changes since ${name}`} value={count(changes.reduce((sum, [, bills]) => sum + bills, 0))}>
      {changes.map(([kind, bills]) => `${count(bills)} ${kind}`).join(", ")}
    </Stat>
  );
}
