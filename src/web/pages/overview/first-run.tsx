import { call } from "../../api/client.ts";
import { PredictionView } from "../../bills/votes.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Field } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";

export function TryTitle() {
  return (
    <Card title="Try a title" lead="See how it would be coded. Nothing is stored.">
      <Form
        inline
        submit="Classify"
        act={({ text }) => call("POST /v1/classify", { body: { titles: [text("title")] } })}
        done={({ results }) => <PredictionView prediction={results[0]} />}
      >
        <Field label="Title" name="title" required placeholder="To expand broadband service in rural schools" />
      </Form>
    </Card>
  );
}

export function LoadSamples() {
  return (
    <Card title="No file at hand?" lead="Look around with a few hundred invented titles. You can remove them later.">
      <Form submit="Load the samples" act={() => call("POST /v1/samples")} />
    </Card>
  );
}

export function SamplesNotice() {
  const remove = (
    <ConfirmButton label="Remove the samples" title="Remove the samples?" danger act={() => call("DELETE /v1/samples")}>
      <p>The invented titles go, along with any codes that people gave them. Your own bills stay.</p>
    </ConfirmButton>
  );
  return <Notice action={remove}>The invented sample titles are loaded. They count in every figure and export.</Notice>;
}
