import { useState } from "react";
import { Link, useParams } from "wouter";
import { count, NONE } from "../../reports/format.ts";
import { useApi } from "../api/queries.ts";
import type { Reply } from "../api/types.ts";
import { Badge } from "../ui/figures.tsx";
import { Card } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { Answered, Caveats, Suggestions } from "./chances.tsx";
import {
  ClosingNotice,
  type Congress,
  CongressPage,
  DateFilter,
  paramsOf,
  TopicFilter,
  tuning,
  useNetworkScope,
} from "./frame.tsx";
import { figure, MEASURES } from "./measures.ts";
import { labelOf, MemberLink, partyOf, usePaths } from "./members.tsx";

type Profile = Reply<"GET /v1/congresses/{congress}/members/{legislator_id}">;

const ROWS = 10;

export function MemberPage() {
  const { id = "" } = useParams();
  return <CongressPage>{(congress) => <Member congress={congress} legislator_id={id} />}</CongressPage>;
}

function Member({ congress, legislator_id }: { congress: Congress; legislator_id: string }) {
  const asked = { params: { ...paramsOf(congress), legislator_id }, query: useNetworkScope(congress), tuning };
  const profile = useApi("GET /v1/congresses/{congress}/members/{legislator_id}", asked);
  const partners = useApi("GET /v1/congresses/{congress}/members/{legislator_id}/partners", {
    ...asked,
    query: { ...asked.query, top: ROWS },
    // The profile is the quicker, so it goes first.
    tuning: { ...tuning, enabled: !congress.no_suggestions && profile.isSuccess },
  });
  const member = profile.data;
  const lead =
    "Sponsors whose H.R. bills they have not signed yet, with the chance that they do before the Congress ends.";
  return (
    <>
      <div className="filters">
        <h2 className={`grow member-name member ${member ? partyOf(member) : "other"}`}>
          {member ? labelOf(member) : legislator_id}
        </h2>
        {!congress.no_suggestions && <DateFilter congress={congress} />}
        <TopicFilter congress={congress} />
      </div>
      <Loaded query={profile}>
        {(data) => (
          <>
            <div className="columns">
              <Measures {...data} />
              <Topics {...data} />
              <Ties title="Signs most for" congress={data.congress} ties={data.signs_for} />
              <Ties title="Most supported by" congress={data.congress} ties={data.signed_by} />
            </div>
            <Card title="Likely new partners" lead={congress.no_suggestions ?? lead}>
              {!congress.no_suggestions && (
                <Answered query={partners}>
                  {(found) => (
                    <>
                      <ClosingNotice congress={congress} />
                      <Caveats {...found} />
                      <Suggestions label="Likely new partners" congress={found.congress} rows={found.partners} />
                    </>
                  )}
                </Answered>
              )}
            </Card>
            <Bills {...data} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Measures({ measures, ranked_among }: Profile) {
  const named = ({ name }: Profile["measures"][number]) => (
    <>
      {MEASURES[name][0]} <span className="muted small">{MEASURES[name][1]}</span>
    </>
  );
  return (
    <Card title="Place in the network" lead={`Ranked among ${count(ranked_among)} members, with 1 the highest.`}>
      <Table
        label="Measures"
        rows={measures}
        columns={[
          { head: "Measure", cell: named },
          { head: "Value", kind: "number", cell: ({ value }) => figure(value) },
          { head: "Rank", kind: "number", cell: ({ rank }) => rank },
        ]}
      />
    </Card>
  );
}

function Topics({ topics, measures }: Profile) {
  const shown = topics.slice(0, measures.length);
  const lead = `${shown.length < topics.length ? `The ${shown.length} commonest, by` : "By"} the shipped classifier.`;
  return (
    <Card title="Topics" lead={topics.length > 0 ? lead : "They are on no bill that has a topic."}>
      {topics.length > 0 && (
        <Table
          label="Topics"
          rows={shown}
          columns={[
            { head: "Topic", cell: ({ name }) => name },
            { head: "Sponsored", kind: "number", cell: ({ sponsored }) => count(sponsored) },
            { head: "Signed", kind: "number", cell: ({ signed }) => count(signed) },
          ]}
        />
      )}
    </Card>
  );
}

function Ties({ title, congress, ties }: { title: string; congress: number; ties: Profile["signs_for"] }) {
  return (
    <Card title={title} lead={ties.length > 0 ? "A bill with few cosponsors weighs more." : "No one."}>
      {ties.length > 0 && (
        <Table
          label={title}
          rows={ties}
          columns={[
            { head: "Member", cell: ({ member }) => <MemberLink congress={congress} member={member} /> },
            { head: "Bills", kind: "number", cell: (tie) => count(tie.count) },
            { head: "Weight", kind: "number", cell: ({ weight }) => weight.toFixed(2) },
          ]}
        />
      )}
    </Card>
  );
}

function Bills({ congress, bills }: Profile) {
  const [isWhole, setWhole] = useState(false);
  const pathTo = usePaths(congress);
  if (bills.length === 0) return <Card title="Sponsored" lead="Nothing." />;
  const link = (id: string) => (id.includes("-HR-") ? <Link href={pathTo("bills", id)}>{id}</Link> : id);
  return (
    <Card title="Sponsored" lead="The most cosponsored first.">
      <Table
        label="Sponsored"
        rows={bills.toSorted((a, b) => b.cosponsors - a.cosponsors).slice(0, isWhole ? undefined : ROWS)}
        columns={[
          { head: "Bill", kind: "short", cell: ({ bill_id }) => link(bill_id) },
          { head: "Title", cell: ({ title }) => <span className="two-lines">{title || NONE}</span> },
          { head: "Introduced", kind: "short", cell: ({ introduced }) => introduced ?? NONE },
          { head: "Cosponsors", kind: "number", cell: ({ cosponsors }) => count(cosponsors) },
          { head: "Outcome", kind: "actions", cell: (bill) => bill.passed_house && <Badge tone="good">Passed</Badge> },
        ]}
      />
      {!isWhole && bills.length > ROWS && (
        <button type="button" className="more" onClick={() => setWhole(true)}>
          Show all {count(bills.length)}
        </button>
      )}
    </Card>
  );
}
