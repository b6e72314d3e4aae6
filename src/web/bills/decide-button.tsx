import { useState } from "react";
import { isSetApart, MAX_NOTE_LENGTH } from "../../coding/coding.ts";
import { counted } from "../../reports/format.ts";
import { call } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import type { Bill, Codes, Verdict } from "../api/types.ts";
import { topicKey } from "../topics/search.ts";
import { TopicField } from "../topics/topic-field.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Check, Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { predictedCodes } from "./votes.tsx";

interface DecideProps {
  label: string;
  bill: Bill;
  /** A ruling becomes a precedent, which is of little use without one. */
  needsReason?: boolean;
  /** Replaces the saving of a coding on this bill and its twins. */
  save?(verdict: Omit<Verdict, "apart">): Promise<unknown>;
  onDecided?(verdict: Verdict): void;
}

/** An admin's coding of a bill, outside the queue. */
export function DecideButton(props: DecideProps) {
  return (
    <DialogButton label={props.label} title={`${props.label}: ${props.bill.bill_id}`} className="primary">
      {(close) => <DecideForm {...props} close={close} />}
    </DialogButton>
  );
}

/** What people and the model have said of it, each once. */
function candidates({ codings, prediction }: Bill): Codes[] {
  const given = codings.filter(({ in_force, source }) => in_force && source !== "imported");
  const all = [...given, ...(prediction ? [predictedCodes(prediction)] : [])];
  return [...new Map(all.map(({ major, minor }) => [topicKey({ major, minor }), { major, minor }])).values()];
}

function DecideForm({ bill, needsReason, save, onDecided, close }: DecideProps & { close(): void }) {
  const params = { bill_id: bill.bill_id };
  const twins = useApi("GET /v1/bills/{bill_id}/aids", { params }).data?.twins ?? 0;
  const [codes, setCodes] = useState<Codes | null>(null);
  const latest = bill.codings.findLast(({ in_force }) => in_force);
  const isApart = bill.title_changed || isSetApart(latest);
  const [isCodable, setCodable] = useState(true);
  return (
    <Form
      submit="Save"
      disabled={isCodable && !codes}
      act={async (entries) => {
        const verdict = { ...(isCodable ? codes : { action: "not_codable" as const }), note: entries.text("reason") };
        const body = { ...verdict, apart: entries.has("apart"), from_queue: false };
        await (save ? save(verdict) : call("POST /v1/bills/{bill_id}/codings", { params, body }));
        onDecided?.(verdict);
        close();
      }}
    >
      <p className="quoted-title">{bill.title}</p>
      {isCodable && <TopicField value={codes} suggestions={candidates(bill)} onChange={setCodes} />}
      <Field
        label="Reason"
        name="reason"
        required={needsReason}
        maxLength={MAX_NOTE_LENGTH}
        hint="Coders see a ruling's reason beside similar bills, and can search for it."
      />
      <Check label="It cannot be coded" checked={!isCodable} onChange={() => setCodable(!isCodable)} />
      {twins > 0 && !save && isApart && (
        <p className="muted">This bill stands apart, so the others with its title keep their codes.</p>
      )}
      {twins > 0 && !save && !isApart && (
        <Check name="apart" label={`Only this bill, and not the ${counted(twins, "other")} with its title`} />
      )}
    </Form>
  );
}
