import { call } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { Check, Field } from "../../ui/fields.tsx";
import { type Entries, Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";

/** 0.07 times 100 is not quite 7. */
const tidy = (value: number) => Number(value.toPrecision(12));

function save(entries: Entries) {
  const share = (name: string) => tidy(entries.number(name) / 100);
  const body = {
    audit_share: share("audit"),
    double_coding_share: share("twice"),
    target_accuracy: entries.text("target") ? share("target") : null,
    lease_minutes: entries.number("lease"),
    bills_per_hour: entries.number("pace"),
    code_subtopics: entries.has("subtopics"),
  };
  return call("PATCH /v1/settings", { body });
}

const number = (value: number | null) => ({
  type: "number",
  step: "any",
  min: 0,
  required: true,
  defaultValue: value ?? "",
});
const percentage = (share: number | null) => ({ ...number(share && tidy(100 * share)), max: 100 });

export function SamplingPart() {
  return (
    <Card title="Sampling and coding" lead="A new share applies from now on. Bills that were already drawn stay drawn.">
      <Loaded query={useApi("GET /v1/settings")}>
        {(settings) => (
          <Form submit="Save the settings" act={save} done="The settings are saved.">
            <div className="columns">
              <Field
                label="Accepted bills to audit (%)"
                name="audit"
                hint="With none, accuracy is not measured."
                {...percentage(settings.audit_share)}
              />
              <Field
                label="Reviewed bills to code twice (%)"
                name="twice"
                hint="With none, agreement is not measured."
                {...percentage(settings.double_coding_share)}
              />
              <Field
                label="Target accuracy (%)"
                name="target"
                hint="Empty leaves it to the model. A new target clears the threshold."
                {...percentage(settings.target_accuracy)}
                required={false}
              />
              <Field
                label="Minutes that a coder holds a bill"
                name="lease"
                hint="After that, someone else may get it."
                {...number(settings.lease_minutes)}
              />
              <Field
                label="Bills that a coder does in an hour"
                name="pace"
                hint="For the estimates of work left."
                {...number(settings.bills_per_hour)}
              />
            </div>
            <Check name="subtopics" label="Ask coders for subtopics" defaultChecked={settings.code_subtopics} />
          </Form>
        )}
      </Loaded>
    </Card>
  );
}
