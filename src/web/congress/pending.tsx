import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { counted } from "../../reports/format.ts";
import { call } from "../api/client.ts";
import type { Reply } from "../api/types.ts";
import { useFilters } from "../ui/address.ts";
import { Check } from "../ui/fields.tsx";
import { Card } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { Caveats, ChanceBar, chance, Reasons } from "./chances.tsx";
import {
  ClosingNotice,
  type Congress,
  CongressPage,
  DateFilter,
  paramsOf,
  TopicFilter,
  tuning,
  useScope,
} from "./frame.tsx";
import { MemberLink, usePaths } from "./members.tsx";

type Row = Reply<"GET /v1/congresses/{congress}/pending">["bills"][number];

const PAGE_SIZE = 25;

export function PendingPage() {
  return (
    <CongressPage>
      {(congress) =>
        congress.no_forecast ? (
          <Empty title="No forecast">{congress.no_forecast}</Empty>
        ) : (
          <Pending congress={congress} />
        )
      }
    </CongressPage>
  );
}

function Pending({ congress }: { congress: Congress }) {
  const [{ commemorative }, filter] = useFilters<"commemorative">();
  const [params, scope] = [paramsOf(congress), { ...useScope(), commemorative: commemorative ? false : undefined }];
  const query = useInfiniteQuery({
    queryKey: ["pending", params, scope],
    queryFn: ({ pageParam: cursor }) =>
      call("GET /v1/congresses/{congress}/pending", { params, query: { ...scope, limit: PAGE_SIZE, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    ...tuning,
  });
  return (
    <>
      <div className="filters">
        <DateFilter congress={congress} shown={congress.latest_date} />
        <TopicFilter congress={congress} />
        <Check
          label="Leave out namings, coins and medals"
          checked={Boolean(commemorative)}
          onChange={({ target }) => filter({ commemorative: target.checked ? "false" : "" })}
        />
      </div>
      <ClosingNotice congress={congress} />
      <Loaded query={query}>
        {({ pages, pages: [first] }) => (
          <Card
            title="Likeliest to pass the House"
            lead={`${counted(first.total, "H.R. bill")} pending at the end of ${first.as_of}.`}
          >
            <Caveats {...first} />
            {first.total > 0 && <Ranking congress={congress.congress} rows={pages.flatMap(({ bills }) => bills)} />}
            {query.hasNextPage && (
              <button type="button" className="more" onClick={() => query.fetchNextPage({ cancelRefetch: false })}>
                Show more
              </button>
            )}
          </Card>
        )}
      </Loaded>
    </>
  );
}

function Ranking({ congress, rows }: { congress: number; rows: Row[] }) {
  const pathTo = usePaths(congress);
  const about = ({ bill_id, title, sponsor, topic_name }: Row) => (
    <>
      <div className="two-lines">
        <Link href={pathTo("bills", bill_id)}>{bill_id}</Link> {title}
      </div>
      <div className="row wrap small">
        {sponsor && <MemberLink congress={congress} member={sponsor} />}
        <span className="muted">{topic_name}</span>
      </div>
    </>
  );
  return (
    <div className="ranking">
      <Table
        label="Pending bills"
        rows={rows}
        columns={[
          { head: "Rank", kind: "short", cell: ({ rank }) => rank },
          { head: "Bill", cell: about },
          {
            head: "Passes the House",
            kind: "short",
            cell: ({ probability }) => <ChanceBar probability={probability} />,
          },
          { head: "Law", kind: "short", cell: ({ law_probability }) => chance(law_probability) },
          { head: "Main reasons", cell: ({ reasons }) => <Reasons reasons={reasons.slice(0, 3)} /> },
        ]}
      />
    </div>
  );
}
