import { useState } from "react";
import type { MemberMeasure } from "../../network/graph/member-measures.ts";
import { count, counted, percent } from "../../reports/format.ts";
import { useApi } from "../api/queries.ts";
import { Field, Select } from "../ui/fields.tsx";
import { Card } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { type Congress, CongressPage, DateFilter, paramsOf, TopicFilter, tuning, useNetworkScope } from "./frame.tsx";
import { figure, MEASURES } from "./measures.ts";
import { isNamed, MemberLink, PARTIES, partyOf } from "./members.tsx";
import { type Network, NetworkDrawing } from "./network-drawing.tsx";

const COLUMNS: readonly MemberMeasure[] = ["bills_sponsored", "signatures_given", "signatures_received", "in_degree"];
const ROWS = 25;

export function NetworkPage() {
  return <CongressPage>{(congress) => <Explorer congress={congress} />}</CongressPage>;
}

function Explorer({ congress }: { congress: Congress }) {
  const [search, setSearch] = useState("");
  const query = useApi("GET /v1/congresses/{congress}/network", {
    params: paramsOf(congress),
    query: useNetworkScope(congress),
    tuning,
  });
  return (
    <>
      <div className="filters">
        <Field
          label="Find a member"
          type="search"
          placeholder="A name, or a seat such as D-OH"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {!congress.no_suggestions && <DateFilter congress={congress} />}
        <TopicFilter congress={congress} />
      </div>
      <Loaded query={query}>
        {(network) => (
          <>
            <Drawing network={network} search={search} />
            <Members network={network} search={search} />
          </>
        )}
      </Loaded>
    </>
  );
}

interface Searched {
  network: Network;
  search: string;
}

function Drawing({ network, search }: Searched) {
  const { members, isolates, edges, bills, same_party } = network.summary;
  if (edges === 0) return <Empty title="No ties">No member has signed another's bill here.</Empty>;
  const within = same_party === null ? "" : `, ${percent(same_party, 0)} of them within a party`;
  const legend = Object.entries(PARTIES)
    .filter(([party]) => network.members.some((member) => partyOf(member) === party))
    .map(([party, label]) => (
      <span key={party} className={`member small ${party}`}>
        {label}
      </span>
    ));
  return (
    <Card
      title="Who signs for whom"
      lead={`${counted(members, "member")} and ${counted(edges, "tie")}${within}, on ${count(bills)} bills and resolutions.`}
      actions={legend}
    >
      <NetworkDrawing network={network} search={search} />
      <p className="muted small">
        Members who have ties to the same people lie close, and a larger dot received more signatures. Lines are each
        member's three strongest ties. Arrow keys move between members, and Enter opens one.
        {isolates > 0 && ` Only the table has the ${counted(isolates, "member")} with no tie.`}
      </p>
    </Card>
  );
}

function Members({ network, search }: Searched) {
  const [order, setOrder] = useState<MemberMeasure>("connectedness");
  const [isWhole, setWhole] = useState(false);
  const found = network.members.filter((member) => isNamed(member, search)).sort((a, b) => b[order] - a[order]);
  const choice = (
    <Select
      label="Highest in"
      options={Object.entries(MEASURES).map(([name, [label]]) => [name, label])}
      value={order}
      onChange={({ target }) => setOrder(target.value as MemberMeasure)}
    />
  );
  return (
    <Card title="Members" lead={`${counted(found.length, "member")}${search && " found"}.`} actions={choice}>
      <Table
        label="Members"
        rows={found.slice(0, isWhole ? undefined : ROWS)}
        columns={[
          { head: "Member", cell: (member) => <MemberLink congress={network.congress} member={member} /> },
          ...[...new Set([...COLUMNS, order])].map((name) => ({
            head: MEASURES[name][0],
            kind: "number" as const,
            cell: (member: Network["members"][number]) => figure(member[name]),
          })),
        ]}
      />
      {!isWhole && found.length > ROWS && (
        <button type="button" className="more" onClick={() => setWhole(true)}>
          Show all {count(found.length)}
        </button>
      )}
    </Card>
  );
}
