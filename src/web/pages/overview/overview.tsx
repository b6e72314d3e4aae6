import { useState } from "react";
import { Link } from "wouter";
import { count, counted, percent } from "../../../reports/format.ts";
import { useApi } from "../../api/queries.ts";
import type { Reply } from "../../api/types.ts";
import { Chart } from "../../charts/chart.tsx";
import { topicMixChart } from "../../charts/options.ts";
import { numberOrNone, useFilters } from "../../ui/address.ts";
import { CongressFilter } from "../../ui/fields.tsx";
import { Stat } from "../../ui/figures.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { AuditAlarm, AuditedAccuracy } from "../quality/audit.tsx";
import { ImportCard } from "../transfer/import-card.tsx";
import { LoadSamples, SamplesNotice, TryTitle } from "./first-run.tsx";

type Summary = Reply<"GET /v1/summary">;

export function OverviewPage() {
  const query = useApi("GET /v1/summary");
  // The first import's report stays on screen when the project's figures appear.
  const [hasChosenFile, setChosenFile] = useState(false);
  return (
    <Page
      title="Overview"
      lead={query.data?.bills === 0 && "No bills yet. Try the model on a title, then bring in your own."}
    >
      <Loaded query={query}>
        {(summary) => (
          <>
            {summary.has_samples && <SamplesNotice />}
            {summary.bills > 0 ? <Standing summary={summary} /> : <TryTitle />}
            {(summary.bills === 0 || hasChosenFile) && <ImportCard onChoose={() => setChosenFile(true)} />}
            {summary.bills > 0 ? <TopicMix /> : <LoadSamples />}
            {summary.bills > 0 && <TryTitle />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Standing({ summary: { bills, by_status, by_source, awaiting, title_changed } }: { summary: Summary }) {
  const audit = useApi("GET /v1/quality/audit");
  const settled = by_status.accepted + by_status.coded + by_status.not_codable;
  const byPeople = by_source.coder + by_source.adjudicated;
  return (
    <>
      {audit.data && <AuditAlarm audit={audit.data} />}
      <div className="stats">
        <Stat label="Settled" value={percent(settled / bills)}>
          {count(settled)} of {counted(bills, "bill")}
        </Stat>
        <Stat
          label="Waiting for coders"
          value={<Link href="/code">{count(awaiting.review + awaiting.audit + awaiting.second)}</Link>}
        >
          {count(awaiting.review)} to review, {count(awaiting.audit)} to audit, {count(awaiting.second)} to code again
        </Stat>
        <Stat label="Waiting for you" value={<Link href="/disputes">{count(by_status.disputed + title_changed)}</Link>}>
          {count(by_status.disputed)} disputed, {count(title_changed)} with a new title
        </Stat>
        <Loaded query={audit}>{(data) => <AuditedAccuracy audit={data} />}</Loaded>
      </div>
      <Card title="Where the codes came from">
        <Shares
          parts={[
            ["Machine", by_source.machine],
            ["Coders", byPeople],
            ["Imports", by_source.imported],
            ["Rules", by_source.rule],
            ["Not settled", bills - settled],
          ]}
        />
      </Card>
    </>
  );
}

function Shares({ parts }: { parts: [name: string, bills: number][] }) {
  return (
    <div className="shares">
      <div className="strip" aria-hidden>
        {parts.map(([name, bills]) => (
          <span key={name} style={{ flexGrow: bills }} />
        ))}
      </div>
      <ul className="row wrap">
        {parts.map(([name, bills]) => (
          <li key={name}>
            {name} <b>{count(bills)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

const CHART = { frame: 70, row: 22 };

function TopicMix() {
  const [{ congress }, filter] = useFilters<"congress">();
  const query = useApi("GET /v1/topics", { query: { congress: numberOrNone(congress) } });
  return (
    <Card
      title="Topic mix"
      lead={
        <>
          Machine codes are counted as they are, errors included, and waiting bills are left out. To publish, use the{" "}
          <Link href="/shares">corrected shares</Link>.
        </>
      }
      actions={<CongressFilter value={congress} onCommit={(congress) => filter({ congress })} />}
    >
      <Loaded query={query}>
        {({ topics }) => {
          const ranked = topics.filter(({ bills }) => bills > 0).sort((a, b) => b.bills - a.bills);
          if (ranked.length === 0) return <Empty title="No bill has a code yet" />;
          const label = `Bills by topic: ${ranked.map(({ name, bills }) => `${name} ${bills}`).join(", ")}`;
          return (
            <Chart
              label={label}
              height={CHART.frame + CHART.row * ranked.length}
              option={(palette) => topicMixChart(ranked, palette)}
            />
          );
        }}
      </Loaded>
    </Card>
  );
}
