import { percent } from "../../reports/format.ts";
import type { Prediction } from "../api/types.ts";
import { CodeLabel, MajorLabel } from "../topics/code-label.tsx";

const VOTERS = {
  vote_svm: "SVM",
  vote_maxent: "Maxent",
  vote_naive_bayes: "Naive Bayes",
  vote_char_ngram: "Characters",
} as const;

const REASONS: Record<NonNullable<Prediction["reason"]>, string> = {
  no_model: "No model fits the codebook yet",
  no_known_words: "The model knows none of its words",
  placeholder: "The title is a placeholder",
  title_too_long: "The title is very long",
  unfamiliar_measure: "A kind of measure new to the model",
  unfamiliar_opening: "An opening new to the model",
  unfamiliar_wording: "Wording new to the model",
  unusually_short: "The title is very short",
  new_subject: "A subject new to the model",
  too_little_data_to_calibrate: "The model is not calibrated yet",
  target_out_of_reach: "The model cannot reach the target",
  low_agreement: "Few votes back the top suggestion",
  low_confidence: "The model is unsure",
  low_minor_confidence: "The model is unsure of the subtopic",
};

export const reviewReason = ({ reason }: Prediction) => reason && REASONS[reason];

export const predictedCodes = ({ predicted_major, predicted_minor }: Prediction) => ({
  major: predicted_major,
  minor: predicted_minor,
});

export function Votes({ prediction }: { prediction: Prediction }) {
  return (
    <dl className="votes">
      {(Object.keys(VOTERS) as (keyof typeof VOTERS)[]).map((voter) => (
        <div key={voter} className={prediction[voter] === prediction.predicted_major ? undefined : "dissent"}>
          <dt>{VOTERS[voter]}</dt>
          <dd className="clipped">
            <MajorLabel major={prediction[voter]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PredictionView({ prediction }: { prediction: Prediction }) {
  const { predicted_major, predicted_minor, confidence, minor_confidence, decision } = prediction;
  return (
    <div className="stack">
      <div>
        {predicted_major !== null && (
          <p>
            <MajorLabel major={predicted_major} /> <span className="muted">· {percent(confidence, 0)} confident</span>
          </p>
        )}
        {predicted_minor !== null && (
          <p>
            <CodeLabel codes={predictedCodes(prediction)} />{" "}
            <span className="muted">· {percent(minor_confidence, 0)} confident</span>
          </p>
        )}
        <p className="muted">
          {decision === "accept"
            ? "Sure enough of the major to accept it."
            : `${reviewReason(prediction)}, so it ${prediction.reason === "placeholder" ? "waits for a real title" : "needs a person"}.`}
        </p>
      </div>
      <Votes prediction={prediction} />
    </div>
  );
}
