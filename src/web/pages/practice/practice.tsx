import { navigate } from "wouter/use-browser-location";
import { call } from "../../api/client.ts";
import { Check, Field } from "../../ui/fields.tsx";
import { type Entries, Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { PracticeResults } from "./results.tsx";

async function start(entries: Entries): Promise<void> {
  const body = { size: entries.number("size"), rulings_only: entries.has("rulings_only") };
  navigate(`/practice/${(await call("POST /v1/practice", { body })).id}`);
}

export function PracticePage() {
  return (
    <Page
      title="Practice"
      lead="Code titles that others have already coded, and see each answer at once. Nothing here enters the data."
    >
      <Card title="A new set">
        <Form inline submit="Start" act={start}>
          <Field
            label="Titles"
            name="size"
            type="number"
            min={1}
            max={100}
            defaultValue={20}
            required
            className="narrow"
          />
          <Check name="rulings_only" label="Only hard ones, which the master coder ruled on" />
        </Form>
      </Card>
      <PracticeResults />
    </Page>
  );
}
