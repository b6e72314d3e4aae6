import { Link } from "wouter";
import { count, counted, when } from "../../../reports/format.ts";
import { call, withQuery } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { followJob } from "../../jobs/job-status.tsx";
import { CodeLabel } from "../../topics/code-label.tsx";
import { useFilters } from "../../ui/address.ts";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Badge, Detailed } from "../../ui/figures.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { draftPath } from "./rule-from-ruling.tsx";

export function RulesPage() {
  const [{ job }, show] = useFilters<"job">();
  const withdraw = (id: string) =>
    call("POST /v1/rules/{id}/withdraw", { params: { id } }).then(({ job }) => show({ job }));
  const create = (
    <Link className="button primary" href={draftPath({})}>
      New rule
    </Link>
  );
  return (
    <Page
      title="Rules"
      lead="A rule codes every bill that fits it, now and later. It never overrides a person."
      actions={create}
    >
      {job && followJob({ id: job })}
      <div className="card">
        <Loaded query={useApi("GET /v1/rules")}>
          {({ rules }) =>
            rules.length === 0 ? (
              <Empty title="No rules yet">Make one from a ruling, a batch or a pattern of your own.</Empty>
            ) : (
              <Table
                label="Rules"
                rows={rules}
                keyOf={({ id }) => id}
                columns={[
                  {
                    head: "Rule",
                    cell: ({ description, reason }) => <Detailed detail={reason}>{description}</Detailed>,
                  },
                  { head: "Code", cell: (rule) => <CodeLabel codes={rule} /> },
                  {
                    head: "Bills",
                    kind: "number",
                    cell: ({ id, bills }) => (
                      <Link href={withQuery("/bills", { rule: id, source: "rule" })}>{count(bills)}</Link>
                    ),
                  },
                  {
                    head: "Made",
                    kind: "short",
                    cell: ({ created_by, created_at }) => <Detailed detail={when(created_at)}>{created_by}</Detailed>,
                  },
                  {
                    head: "Actions",
                    kind: "actions",
                    cell: ({ id, bills, withdrawn_at }) =>
                      withdrawn_at ? (
                        <Badge>Withdrawn</Badge>
                      ) : (
                        <ConfirmButton label="Withdraw" title="Withdraw this rule?" danger act={() => withdraw(id)}>
                          <p>Its {counted(bills, "bill")} will go back to the machine's code, or to review.</p>
                        </ConfirmButton>
                      ),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
