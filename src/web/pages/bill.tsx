import { usePathname } from "wouter/use-browser-location";
import { percent, when } from "../../reports/format.ts";
import { useApi } from "../api/queries.ts";
import type { Bill } from "../api/types.ts";
import { DecideButton } from "../bills/decide-button.tsx";
import { History } from "../bills/history.tsx";
import { SOURCES, StatusBadge } from "../bills/labels.tsx";
import { OutsideLink } from "../bills/links.tsx";
import { PredictionView } from "../bills/votes.tsx";
import { ForecastOfBill } from "../congress/bill-forecast.tsx";
import { useIsAdmin, useSession } from "../shell/session.ts";
import { CodeLabel } from "../topics/code-label.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Loaded, Notice } from "../ui/states.tsx";

const AWAITING = { review: "A coder", audit: "A blind audit", second: "A second coding" };

export function BillPage() {
  // The router decodes only some characters, and an id may have any.
  const bill_id = decodeURIComponent(usePathname().split("/")[2] ?? "");
  const query = useApi("GET /v1/bills/{bill_id}", { params: { bill_id } });
  const isAdmin = useIsAdmin();
  const found = query.data;
  const actions = found && (
    <>
      <OutsideLink url={found.url} />
      {isAdmin && (
        <DecideButton bill={found} label={found.major ? "Correct" : "Code"} needsReason={found.status === "disputed"} />
      )}
    </>
  );
  return (
    <Page title={found?.bill_id ?? bill_id} actions={actions}>
      <Loaded query={query}>{(bill) => <BillDetails bill={bill} />}</Loaded>
    </Page>
  );
}

function BillDetails({ bill }: { bill: Bill }) {
  const isCoder = useSession().me.role === "coder";
  return (
    <>
      <p className="card bill-title">{bill.title}</p>
      {bill.withheld && <Notice>Other codes for this title are hidden from you until a blind coding is done.</Notice>}
      {bill.title_changed && <Notice tone="warn">The title has changed since a person coded it.</Notice>}
      <div className="columns">
        <Card title="Code" actions={<StatusBadge bill={bill} />}>
          <Facts bill={bill} />
        </Card>
        <Card title="What the model said" lead={bill.model_version && `Version ${bill.model_version}`}>
          {bill.prediction ? <PredictionView prediction={bill.prediction} /> : <p className="muted">Hidden for now.</p>}
        </Card>
      </div>
      {!isCoder && <ForecastOfBill bill={bill} />}
      <Card title="History" lead={`Stored ${when(bill.created_at)}.`}>
        {bill.codings.length > 0 ? (
          <History bill={bill} />
        ) : (
          !bill.withheld && <p className="muted">No person has coded it.</p>
        )}
        {bill.earlier_titles.map(({ title, until }) => (
          <p key={until}>
            <span className="muted">Title until {when(until)}:</span> {title}
          </p>
        ))}
      </Card>
    </>
  );
}

function Facts({ bill }: { bill: Bill }) {
  const facts = {
    Major: <CodeLabel codes={{ ...bill, minor: null }} />,
    Subtopic: bill.minor && <CodeLabel codes={bill} />,
    "Coded by": bill.source && SOURCES[bill.source],
    Rule: bill.rule?.description,
    Introduced: bill.year,
    Awaits: bill.awaits && AWAITING[bill.awaits],
    Audit: bill.audited && `Drawn with a chance of ${percent(bill.audit_chance)}`,
    Congress: bill.congress,
    Committees: bill.committees?.replaceAll("|", ", "),
    "Policy area": bill.policy_area,
  };
  return (
    <dl className="fact-list">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
