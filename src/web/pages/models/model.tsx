import { useEffect } from "react";
import { useParams } from "wouter";
import { type ExplainedChart, evaluationCharts } from "../../../reports/evaluation/charts.ts";
import { evaluationHeadlines } from "../../../reports/evaluation/headlines.ts";
import { HEAT_MAP_HEADING, HEAT_MAP_STYLE, heatMap, heatMapLead } from "../../../reports/evaluation/heat-map.ts";
import { counted, when } from "../../../reports/format.ts";
import { urlOf } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import type { Reply } from "../../api/types.ts";
import { Chart } from "../../charts/chart.tsx";
import { followJob, startJob } from "../../jobs/job-status.tsx";
import { Stat } from "../../ui/figures.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Failure, Loaded, Notice } from "../../ui/states.tsx";

type Findings = NonNullable<Reply<"GET /v1/models/{version}/evaluation">["findings"]>;

export function ModelPage() {
  const params = useParams<{ version: string }>();
  const query = useApi("GET /v1/models/{version}/evaluation", { params });
  const scoring = useAction(() => startJob({ type: "evaluate", version: params.version }));
  const findings = query.data?.findings;
  const { isIdle, mutate: score } = scoring;
  useEffect(() => void (findings === null && isIdle && score()), [findings, isIdle, score]);
  const actions = (
    <>
      {findings && (
        <a href={urlOf("GET /v1/models/{version}/report", { params })} download>
          Download the full report
        </a>
      )}
      <button type="button" onClick={() => score()}>
        Score again
      </button>
    </>
  );
  const lead = findings
    ? `On ${counted(findings.evaluation.bills, "title")} that people coded and it never learned from, as of ${when(findings.evaluated_at)}.`
    : "A model is scored on titles that people coded and it never learned from.";
  return (
    <Page title={`Model ${params.version}`} lead={lead} actions={actions}>
      <Failure error={scoring.error} />
      {scoring.data && followJob(scoring.data)}
      <Loaded query={query}>{({ findings }) => findings && <Scores {...findings} />}</Loaded>
    </Page>
  );
}

function Scores({ evaluation, cells, warnings }: Findings) {
  const { coverage, reliability, topics, excess } = evaluationCharts(evaluation);
  return (
    <>
      {warnings.length > 0 && <Notice tone="warn">{warnings.join(" ")}</Notice>}
      <div className="stats">
        {evaluationHeadlines(evaluation).map(({ name, value, detail }) => (
          <Stat key={name} label={name} value={value}>
            {detail}
          </Stat>
        ))}
      </div>
      {[coverage, reliability, topics, excess].map((chart) => (
        <Explained key={chart.heading} {...chart} />
      ))}
      <Card title={HEAT_MAP_HEADING} lead={heatMapLead(evaluation)}>
        <style>{HEAT_MAP_STYLE}</style>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the report's own markup, in which all text is escaped */}
        <div dangerouslySetInnerHTML={{ __html: heatMap(evaluation, cells).markup }} />
      </Card>
    </>
  );
}

function Explained({ heading, lead, figure }: ExplainedChart) {
  return (
    <Card title={heading} lead={lead}>
      <Chart {...figure} />
    </Card>
  );
}
