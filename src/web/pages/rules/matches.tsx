import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { count, counted } from "../../../reports/format.ts";
import { call, withQuery } from "../../api/client.ts";
import type { Codes, Pattern, Reply } from "../../api/types.ts";
import { CodeLabel, MajorLabel } from "../../topics/code-label.tsx";
import { TopicField } from "../../topics/topic-field.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Check, Field } from "../../ui/fields.tsx";
import { Stat } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";

type Found = Reply<"POST /v1/rules/preview">;
type Group = Found["waiting"];

const MAJORS_SHOWN = 3;

interface MatchesProps {
  pattern: Pattern;
  found: Found;
  /** Whether the pattern's fields have changed since this preview. */
  isStale: boolean;
  draft: Codes | null;
  reason: string | undefined;
}

export function Matches({ pattern, found, isStale, draft, reason: draftReason = "" }: MatchesProps) {
  const { description, complete, waiting, accepted, by_people } = found;
  const [codes, setCodes] = useState(draft);
  const [reason, setReason] = useState(draftReason);
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const bill_ids = waiting.titles.map(({ bill_id }) => bill_id).filter((id) => !unticked.includes(id));
  const hasExceptions = bill_ids.length < waiting.titles.length;
  const otherwise = ({ majors }: Group) =>
    majors.reduce((sum, { major, bills }) => sum + (major === codes?.major ? 0 : bills), 0);
  const toggle = (id: string) =>
    setUnticked(unticked.includes(id) ? unticked.filter((other) => other !== id) : [...unticked, id]);
  async function makeRule() {
    const { job } = await call("POST /v1/rules", { body: { ...codes, pattern, reason } });
    navigate(withQuery("/rules", { job }));
  }
  return (
    <>
      {!complete && (
        <Notice tone="warn">Only the newest bills were looked at. A rule would match more than these.</Notice>
      )}
      <div className="stats">
        <GroupStat label="Waiting, with the model's guesses" group={waiting} />
        <GroupStat label="Accepted: a rule would recode these" group={accepted} />
        <GroupStat label="Coded by people: never changed" group={by_people} />
      </div>
      <div className="columns">
        <Card title="Matches" lead={description}>
          <b>{counted(waiting.titles.length, "waiting title")}</b>
          <div className="matches">
            {waiting.titles.map(({ bill_id, title }) => (
              <Check
                key={bill_id}
                label={title}
                checked={!unticked.includes(bill_id)}
                onChange={() => toggle(bill_id)}
              />
            ))}
          </div>
          <Examples label="Some of the accepted" group={accepted} />
          <Examples label="Some that people coded" group={by_people} />
        </Card>
        <Card title="Give them a code">
          <TopicField value={codes} onChange={setCodes} />
          <Field label="Reason" value={reason} onChange={({ target }) => setReason(target.value)} />
          {isStale && <Notice>You have changed the pattern. Preview it again first.</Notice>}
          <Form
            submit={`Code ${counted(bill_ids.length, "ticked title")}`}
            disabled={!codes || isStale || bill_ids.length === 0}
            act={() => call("POST /v1/batches", { body: { ...codes, note: reason, bill_ids } })}
            done={({ coded, left }) => (
              <Notice tone="good">
                Coded {counted(coded, "title")}.{left > 0 && ` Left ${count(left)} that someone had coded meanwhile.`}
              </Notice>
            )}
          />
          {hasExceptions && (
            <p className="muted small">
              A rule has no exceptions. Code the unticked titles first, or narrow the pattern.
            </p>
          )}
          {codes && !isStale && !hasExceptions && (
            <ConfirmButton label="Make a rule" title="Make this a rule?" act={makeRule}>
              <p>
                {description} gets <CodeLabel codes={codes} />, now and later.
              </p>
              <p>
                It codes {counted(waiting.bills, "waiting bill")}, and changes the major of{" "}
                {counted(otherwise(accepted), "accepted bill")}.
              </p>
              {otherwise(by_people) > 0 && (
                <Notice tone="warn">
                  People gave no such major to {count(otherwise(by_people))} of the{" "}
                  {counted(by_people.bills, "matching bill")} that they coded.
                </Notice>
              )}
            </ConfirmButton>
          )}
        </Card>
      </div>
    </>
  );
}

function GroupStat({ label, group: { bills, majors } }: { label: string; group: Group }) {
  return (
    <Stat label={label} value={count(bills)}>
      {majors.slice(0, MAJORS_SHOWN).map(({ major, bills }) => (
        <div key={major} className="row spread">
          <MajorLabel major={major} /> {count(bills)}
        </div>
      ))}
    </Stat>
  );
}

function Examples({ label, group: { titles } }: { label: string; group: Group }) {
  if (titles.length === 0) return null;
  return (
    <details>
      <summary>{label}</summary>
      <ul className="timeline">
        {titles.map(({ bill_id, title, major }) => (
          <li key={bill_id}>
            <MajorLabel major={major} /> <span className="muted two-lines">{title}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
