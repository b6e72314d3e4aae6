import { useState } from "react";
import { Link } from "wouter";
import { count, counted, decimal, percent, range } from "../../../reports/format.ts";
import { call } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import type { Thresholds } from "../../api/types.ts";
import { Chart } from "../../charts/chart.tsx";
import { thresholdChart } from "../../charts/options.ts";
import { followJob, startJob } from "../../jobs/job-status.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Field } from "../../ui/fields.tsx";
import { Stat } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Empty, Loaded, Notice } from "../../ui/states.tsx";

/** A new threshold rescores the waiting bills in the background, which moves these figures. */
const REFRESH_MS = 10_000;

const apply = (threshold: number | null) => call("PATCH /v1/settings", { body: { threshold } });

export function ThresholdPart() {
  return (
    <Loaded query={useApi("GET /v1/quality/thresholds", { tuning: { refetchInterval: REFRESH_MS } })}>
      {(options) => (
        <>
          <Card title="How sure the model must be to accept a bill" lead={inUse(options)}>
            {options.points.some(({ accuracy }) => accuracy !== null) ? (
              <Control key={options.threshold} options={options} />
            ) : (
              <Empty title="Nothing to estimate from">This needs bills that the model has classified.</Empty>
            )}
          </Card>
          <Card
            title="Recalibrate"
            lead={
              options.recommended === null
                ? "Sets the threshold from audited and reviewed bills. There are too few of those so far."
                : `The audited and reviewed bills put the threshold for ${percent(options.target, 0)} at ${decimal(options.recommended)}.`
            }
          >
            <Form submit="Recalibrate now" act={() => startJob({ type: "recalibrate" })} done={followJob} />
          </Card>
        </>
      )}
    </Loaded>
  );
}

function inUse({ threshold, set_by, points }: Thresholds): string {
  if (threshold === null) return "The model accepts nothing at present.";
  const isOnSlider = points.some((point) => point.threshold === threshold);
  return `The threshold is ${decimal(threshold, isOnSlider ? 2 : 4)}, set by ${set_by === "model" ? "the model" : set_by}.`;
}

function Basis({ options: { checked_bills, recommended } }: { options: Thresholds }) {
  if (recommended !== null) {
    return (
      <Notice>
        These estimates are the model's confidences, corrected by {counted(checked_bills, "bill")} that people checked.
      </Notice>
    );
  }
  const basis =
    checked_bills === 0
      ? "only on the model's own confidences, as no bill has been checked"
      : `mostly on the model's own confidences, with only ${counted(checked_bills, "bill")} checked`;
  return <Notice tone="warn">These estimates rest {basis}. On your bills it may do worse.</Notice>;
}

function Control({ options }: { options: Thresholds }) {
  const { points, target, set_by } = options;
  // Rounding up would show bills that clear the threshold in use as accepted under it.
  const current = points.findLastIndex(({ threshold }) => threshold <= (options.threshold ?? 1));
  const [chosen, choose] = useState(Math.max(0, current));
  const point = points[chosen];
  const value = decimal(point.threshold);
  return (
    <>
      <Basis options={options} />
      <div className="stats">
        <Stat label="Expected accuracy of accepted majors" value={percent(point.accuracy)}>
          Likely {range(point)}. The target is {percent(target, 0)}
        </Stat>
        <Stat label="Bills left to review" value={count(point.to_review)}>
          {point.accepted_below > 0 && `And ${count(point.accepted_below)} more after a recode`}
        </Stat>
        <Stat label="Coder hours" value={decimal(point.coder_hours, 1)}>
          Audits and second codings come on top
        </Stat>
      </div>
      <Field
        label={`Threshold: ${value}`}
        type="range"
        min={0}
        max={points.length - 1}
        value={chosen}
        aria-valuetext={value}
        onChange={({ target }) => choose(Number(target.value))}
      />
      <Chart
        label="Expected accuracy against the bills left to review"
        height={240}
        option={(palette) => thresholdChart(options, chosen, palette)}
      />
      {point.accepted_below > 0 && (
        <Notice tone="warn">
          That accuracy leaves out {counted(point.accepted_below, "bill")} already accepted under {value}. They stay in
          your data, and lower its accuracy, unless you <Link href="/models">recode</Link> and review them.
        </Notice>
      )}
      <div className="row">
        <ConfirmButton
          label={`Apply ${value}`}
          title="Change the threshold?"
          className="primary"
          act={() => apply(point.threshold)}
        >
          <p>
            Waiting bills that clear it are accepted now. The schedule stops recalibrating, so that your choice stands.
          </p>
        </ConfirmButton>
        {set_by !== "model" && (
          <ConfirmButton label="Use the model's own" title="Go back to the model's threshold?" act={() => apply(null)}>
            <p>
              Waiting bills that clear it are accepted now. Scheduled recalibration is turned on and off on the Jobs
              page.
            </p>
          </ConfirmButton>
        )}
      </div>
    </>
  );
}
