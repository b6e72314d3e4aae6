import { useState } from "react";
import { Link } from "wouter";
import { counted, inWords, percent, points, rangeOf, when } from "../../../reports/format.ts";
import { call, urlOf } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import type { Model } from "../../api/types.ts";
import { followJob, startJob } from "../../jobs/job-status.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Check, Field } from "../../ui/fields.tsx";
import { Badge, Stat } from "../../ui/figures.tsx";
import { type Entries, Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Recode } from "./recode.tsx";

const ORIGINS: Record<Model["origin"], string> = {
  shipped: "Came with Hopper",
  uploaded: "Uploaded",
  adapted: "Adapted to your codes",
  afresh: "Trained on your codes alone",
};

export function ModelsPage() {
  const [rescoring, setRescoring] = useState<string>();
  const add = (
    <ConfirmButton
      label="Add a model"
      title="Add a model trained elsewhere"
      act={(entries) => call("POST /v1/models", { file: entries.get("file") as File })}
    >
      <Field
        label="Model file"
        name="file"
        type="file"
        required
        hint="From hopper train. It goes live only if you promote it."
      />
    </ConfirmButton>
  );
  return (
    <Page title="Models" lead="Every version is kept, with how it scored and why it is or is not live." actions={add}>
      <Card
        title="Retrain"
        lead="It learns from people's codes only, and goes live only if it holds up against the live model on titles that neither has seen."
      >
        <Form
          inline
          submit="Retrain now"
          act={(entries) => startJob({ type: "retrain", force: entries.has("force") })}
          done={followJob}
        >
          <Check name="force" label="Even if no code is new" />
        </Form>
      </Card>
      {rescoring && followJob({ id: rescoring })}
      <Loaded query={useApi("GET /v1/models")}>
        {({ models }) => (
          <>
            {!models.some(({ fate }) => fate === "live") && (
              <Empty title="No model fits the codebook yet">
                Every bill goes to review. Retrain once people have coded about a thousand titles.
              </Empty>
            )}
            {models.map((model) => (
              <Version
                key={model.version}
                model={model}
                canRollBack={models.some(({ fate }) => fate === "retired")}
                onSwap={setRescoring}
              />
            ))}
          </>
        )}
      </Loaded>
      <Recode />
    </Page>
  );
}

function Version({ model, canRollBack, onSwap }: { model: Model; canRollBack: boolean; onSwap(job: string): void }) {
  const { version, origin, fate, training, scores, history } = model;
  const isLive = fate === "live";
  async function swap({ text }: Entries) {
    const body = { reason: text("reason").trim() || undefined };
    const swapping = isLive
      ? call("POST /v1/models/rollback", { body })
      : call("POST /v1/models/{version}/promote", { params: { version }, body });
    onSwap((await swapping).rescore_job);
  }
  const label = isLive ? "Roll back" : "Promote";
  const actions = (
    <>
      <Badge tone={isLive ? "good" : fate === "rejected" ? "warn" : undefined}>{inWords(fate)}</Badge>
      <Link href={`/models/${version}`}>Scores and charts</Link>
      <a href={urlOf("GET /v1/models/{version}/file", { params: { version } })} download>
        Download
      </a>
      {(!isLive || canRollBack) && (
        <ConfirmButton label={label} title={`${label} ${version}?`} act={swap}>
          <p>
            {isLive ? "The version before it goes live again." : "It goes live whatever its scores."} Waiting bills are
            rescored, and accepted codes stay as they are.
          </p>
          <Field label="Reason" name="reason" />
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Card title={version} lead={`${ORIGINS[origin]}. Trained on ${counted(training.bills, "bill")}.`} actions={actions}>
      {scores && <Scores scores={scores} />}
      <ul className="timeline">
        {history.map(({ event, reason, by, at }) => (
          <li key={event + at}>
            <b>{inWords(event)}.</b> {reason} <span className="muted small">{`${by}, ${when(at)}`}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Scores({ scores }: { scores: NonNullable<Model["scores"]> }) {
  const { titles, blind_only, candidate_accuracy, live_accuracy, difference, lower_bound } = scores;
  const accuracy = (label: string, share: number | null) => (
    <Stat label={label} value={percent(share)}>
      95% interval {rangeOf(share, titles)}
    </Stat>
  );
  return (
    <>
      <div className="stats">
        {accuracy("This version", candidate_accuracy)}
        {live_accuracy !== null && accuracy("The one live before", live_accuracy)}
        {difference !== null && (
          <Stat label="Difference" value={points(difference)}>
            {lower_bound !== null && `90% lower bound ${points(lower_bound)}`}
          </Stat>
        )}
      </div>
      <p className="muted small">
        Majors right on {counted(titles, "held-out title")}
        {blind_only ? ", all coded blind" : ", whose coders may have seen a suggestion"}. These compare two models. The
        audit gives the accuracy of accepted bills.
      </p>
    </>
  );
}
