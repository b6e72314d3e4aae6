import { Link } from "wouter";
import { count, NONE } from "../../reports/format.ts";
import { call } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { followJob, startJob } from "../jobs/job-status.tsx";
import { useIsAdmin } from "../shell/session.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { Badge, Detailed } from "../ui/figures.tsx";
import { Form } from "../ui/form.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { type Congress, nameOf, paramsOf, yearsOf } from "./frame.tsx";

export function CongressesPage() {
  const isAdmin = useIsAdmin();
  return (
    <Page title="Congresses" lead="Who signs whose bills, which bills will pass the House, and who will sign next.">
      <Loaded query={useApi("GET /v1/congresses")}>
        {({ congresses, may_sync }) => (
          <>
            <Card title="Records">
              {congresses.length > 0 ? (
                <Records congresses={congresses} />
              ) : (
                <Empty title="No records yet">A forecast needs a Congress's bills, sponsors and signatures.</Empty>
              )}
            </Card>
            {isAdmin && (
              <div className="columns three">
                <Sync isAllowed={may_sync} />
                <Card
                  title="Upload records"
                  lead="BILLSTATUS XML, data.json, rosters or a Congress folder, singly or zipped. Add the Congress before too, as its history."
                >
                  <Link href="/data">Go to the import</Link>
                </Card>
                {!congresses.some(({ synthetic }) => synthetic) && (
                  <Card
                    title="No records at hand?"
                    lead="Look around an invented House. Its bills stay out of your project, and you can remove it."
                  >
                    <Form submit="Load a sample Congress" act={() => call("POST /v1/congresses/sample")} />
                  </Card>
                )}
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Records({ congresses }: { congresses: Congress[] }) {
  const counts = {
    Bills: "bills",
    Signatures: "signatures",
    Members: "legislators",
    "Committee seats": "seats",
  } as const;
  return (
    <Table
      label="Congresses"
      rows={congresses}
      keyOf={nameOf}
      columns={[
        {
          head: "Congress",
          cell: (each) => (
            <Detailed detail={[`${yearsOf(each)}.`, each.no_suggestions].join(" ")}>
              <Link href={`/congresses/${each.congress}/${each.no_forecast ? "network" : "pending"}`}>
                {nameOf(each)}
              </Link>{" "}
              {each.synthetic && <Badge tone="warn">Invented</Badge>}
            </Detailed>
          ),
        },
        ...Object.entries(counts).map(([head, name]) => ({
          head,
          kind: "number" as const,
          cell: (each: Congress) => count(each[name]),
        })),
        { head: "Records up to", kind: "number", cell: ({ latest_date }) => latest_date ?? NONE },
        useIsAdmin() && { head: "Remove", kind: "actions", cell: (each) => <Remove congress={each} /> },
      ]}
    />
  );
}

function Remove({ congress }: { congress: Congress }) {
  const remove = () => call("DELETE /v1/congresses/{congress}", { params: paramsOf(congress) });
  return (
    <ConfirmButton label="Remove" title={`Remove ${nameOf(congress)}?`} danger act={remove}>
      <p className="wrapping">Its signatures, rosters and forecasts go. The project's bills and their codes stay.</p>
    </ConfirmButton>
  );
}

function Sync({ isAllowed }: { isAllowed: boolean }) {
  if (!isAllowed) {
    return (
      <Card title="Fetch from GovInfo" lead="This server does not call out until its operator allows it.">
        <p>
          Start Hopper with <code>HOPPER_SYNC=on</code>, or run <code>hopper sync</code> with a Congress's number.
        </p>
      </Card>
    );
  }
  return (
    <Card title="Fetch from GovInfo" lead="New bills are coded and forecast. Jobs can do this on a schedule.">
      <Form
        inline
        submit="Sync"
        act={({ text, number }) =>
          startJob({ type: "sync", congresses: text("congress") ? [number("congress")] : undefined })
        }
        done={followJob}
      >
        <Field label="Congress" name="congress" type="number" min={1} max={199} placeholder="The sitting one" />
      </Form>
    </Card>
  );
}
