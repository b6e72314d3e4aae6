import { useState } from "react";
import { counted } from "../../reports/format.ts";
import { SCHEMES } from "../../topics/codebooks/codebook.ts";
import { call } from "../api/client.ts";
import { useIsAdmin } from "../shell/session.ts";
import { type Topic, type Topics, topicKey } from "../topics/search.ts";
import { useTopics } from "../topics/use-topics.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/fields.tsx";
import type { Entries } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

export function CodebookPage() {
  const query = useTopics();
  const [text, setText] = useState("");
  return (
    <Page title="Codebook" lead={query.data && summaryOf(query.data)} actions={useIsAdmin() && <ReplaceCodebook />}>
      <div className="filters">
        <Field
          label="Search"
          type="search"
          placeholder="A code, a name or a subject"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      <div className="card codebook">
        <Loaded query={query}>
          {(topics) => (text.trim() ? <Found found={topics.search(text)} /> : <Majors topics={topics} />)}
        </Loaded>
      </div>
    </Page>
  );
}

const summaryOf = ({ codebook, majors, all }: Topics) =>
  `${codebook.name}: ${counted(majors.length, "major topic")} and ${counted(all.length - majors.length, "subtopic")}.`;

function Entry({ topic: { code, name, description, examples } }: { topic: Topic }) {
  return (
    <span className="entry">
      <b>{code}</b>
      <span>
        <strong>{name}</strong>
        {description && <span className="muted">{description}</span>}
        {examples && <span className="muted">Examples: {examples}</span>}
      </span>
    </span>
  );
}

function Found({ found }: { found: readonly Topic[] }) {
  if (found.length === 0) return <Empty title="No topic matches" />;
  return found.map((topic) => <Entry key={topicKey(topic)} topic={topic} />);
}

function Majors({ topics }: { topics: Topics }) {
  return topics.majors.map((major) =>
    major.hasMinors ? (
      <details key={major.code}>
        <summary>
          <Entry topic={major} />
        </summary>
        <Found found={topics.minorsOf(major.code)} />
      </details>
    ) : (
      <Entry key={major.code} topic={major} />
    ),
  );
}

function ReplaceCodebook() {
  const [builtIn, setBuiltIn] = useState("");
  function replace(entries: Entries) {
    const file = builtIn ? new File([], builtIn) : (entries.get("file") as File);
    return call("PUT /v1/codebook", { query: { name: file.name }, file });
  }
  return (
    <ConfirmButton label="Replace" title="Replace the codebook" act={replace}>
      <p>Once a project has bills, a new codebook must keep every code. It may add codes, and reword any.</p>
      <Select
        label="With"
        none="A file of ours"
        options={SCHEMES.map((name) => [name, name])}
        value={builtIn}
        onChange={({ target }) => setBuiltIn(target.value)}
      />
      {!builtIn && (
        <Field
          label="Codebook file"
          name="file"
          type="file"
          required
          hint="Columns: code, parent, name, description, examples."
        />
      )}
    </ConfirmButton>
  );
}
