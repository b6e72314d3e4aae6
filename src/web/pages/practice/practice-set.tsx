import { useState } from "react";
import { Link, useParams } from "wouter";
import { percent, rangeOf } from "../../../reports/format.ts";
import { call } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import type { Codes, PracticeSet } from "../../api/types.ts";
import { TitleFrame } from "../../coding/title-card.tsx";
import { useBox } from "../../coding/use-box.ts";
import { useSession } from "../../shell/session.ts";
import { CodeLabel } from "../../topics/code-label.tsx";
import { TopicPicker } from "../../topics/picker.tsx";
import type { Topics } from "../../topics/search.ts";
import { WithTopics } from "../../topics/use-topics.tsx";
import { Badge, Detailed, Stat } from "../../ui/figures.tsx";
import { ignoreRepeat, takeFocus } from "../../ui/keys.ts";
import { Card, Page } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { PassBadge, scoreOf } from "./results.tsx";

type Feedback = NonNullable<PracticeSet["items"][number]["feedback"]>;

export function PracticeSetPage() {
  const query = useApi("GET /v1/practice/{id}", { params: useParams<{ id: string }>() });
  return (
    <Page title="Practice set" actions={<Link href="/practice">All sets</Link>}>
      <Loaded query={query}>{(set) => <WithTopics>{(topics) => <Sitting {...{ set, topics }} />}</WithTopics>}</Loaded>
    </Page>
  );
}

const firstOpen = ({ items }: PracticeSet) => items.findIndex(({ feedback }) => feedback === null);

function Sitting({ set, topics }: { set: PracticeSet; topics: Topics }) {
  const isOwn = useSession().me.name === set.coder;
  const [at, setAt] = useState(firstOpen(set));
  if (at === -1 || !isOwn) return <Outcome set={set} />;
  const { title, feedback } = set.items[at];
  const facts = (
    <>
      <b className="grow">{`Title ${at + 1} of ${set.size}`}</b>
      {set.major.n > 0 && <span className="muted">Majors right: {scoreOf(set.major)}</span>}
    </>
  );
  return (
    <>
      <TitleFrame {...{ facts, title }} />
      {feedback ? (
        <Card title="Feedback" actions={<Mark feedback={feedback} />}>
          <p>
            You said <CodeLabel codes={feedback.answer} />
          </p>
          <p>
            The project has <CodeLabel codes={feedback.key} />
          </p>
          <p className="muted">{topics.find(feedback.key)?.description}</p>
          {feedback.note && <p className="reason">{feedback.note}</p>}
          <button
            type="button"
            className="primary"
            ref={takeFocus}
            onKeyDown={ignoreRepeat}
            onClick={() => setAt(firstOpen(set))}
          >
            {set.passed === null ? "Next title" : "See the result"}
          </button>
        </Card>
      ) : (
        <Question key={at} {...{ set, topics, at }} />
      )}
    </>
  );
}

function Question({ set, topics, at }: { set: PracticeSet; topics: Topics; at: number }) {
  const { box, isArmed } = useBox();
  const answer = useAction(({ major, minor }: Codes) =>
    call("POST /v1/practice/{id}/answers", { params: { id: set.id }, body: { item: at, major, minor } }),
  );
  return (
    <div className="practice-picker stack">
      <Failure error={answer.error} />
      <TopicPicker {...{ topics, box, isArmed }} subtopics={set.items[at].needs_minor} onChoose={answer.mutate} />
    </div>
  );
}

function Mark({ feedback: { major_right, minor_right } }: { feedback: Feedback }) {
  if (!major_right) return <Badge tone="bad">Another major</Badge>;
  return minor_right === false ? (
    <Badge tone="warn">Right major, another subtopic</Badge>
  ) : (
    <Badge tone="good">Right</Badge>
  );
}

function Outcome({ set }: { set: PracticeSet }) {
  const answered = set.items.flatMap(({ title, feedback }) => (feedback ? [{ title, ...feedback }] : []));
  const level = (label: string, score: PracticeSet["major"]) =>
    score.n > 0 && (
      <Stat label={label} value={scoreOf(score)}>
        The bar is {percent(score.bar, 0)}. 95% interval {rangeOf(score.share, score.n)}
      </Stat>
    );
  return (
    <>
      <div className="stats">
        {level("Majors right", set.major)}
        {level("Subtopics right", set.minor)}
      </div>
      <Card title={`The answers of ${set.coder}`} actions={<PassBadge passed={set.passed} />}>
        <Table
          label="Answers"
          rows={answered}
          columns={[
            { head: "Title", cell: ({ title, note }) => <Detailed detail={note}>{title}</Detailed> },
            { head: "Answer", cell: ({ answer }) => <CodeLabel codes={answer} /> },
            { head: "The project's code", cell: ({ key }) => <CodeLabel codes={key} /> },
            { head: "Mark", kind: "short", cell: (feedback) => <Mark feedback={feedback} /> },
          ]}
        />
      </Card>
    </>
  );
}
