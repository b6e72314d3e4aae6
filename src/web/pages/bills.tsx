import { Link } from "wouter";
import { urlOf } from "../api/client.ts";
import { usePages } from "../api/queries.ts";
import type { Query } from "../api/types.ts";
import { MEASURES, SOURCES, STATUSES, StatusBadge } from "../bills/labels.tsx";
import { BillLink, billPath } from "../bills/links.tsx";
import { useSession } from "../shell/session.ts";
import { CodeLabel } from "../topics/code-label.tsx";
import { MajorFilter } from "../topics/use-topics.tsx";
import { useFilters } from "../ui/address.ts";
import { CongressFilter, FilterField, Select } from "../ui/fields.tsx";
import { Badge } from "../ui/figures.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Notice, Paged } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

type Search = Query<"GET /v1/bills">;

const CHOICES = [
  ["status", "Status", STATUSES],
  ["source", "Coded by", SOURCES],
  ["measure", "Kind", MEASURES],
] as const;

const LOOKS_LIKE_AN_ID = /^\S*\d\S*-\S+$|^\S+-\d+$/;

export function BillsPage() {
  const { role } = useSession().me;
  const [filters, filter] = useFilters<keyof Search>();
  // The server checks what comes from the address, and names any filter that is wrong.
  const search = filters as Search;
  const bills = usePages("GET /v1/bills", { order: "newest", ...search }, (page) => page.bills);
  const isFiltered = Object.keys(filters).length > 0;
  const typed = filters.q?.trim() ?? "";
  const actions = (
    <>
      {isFiltered && <Link href="/bills">Clear the filters</Link>}
      {role !== "coder" && (
        <a className="button" href={urlOf("GET /v1/export", { query: search })} download>
          {isFiltered ? "Export these" : "Export all"}
        </a>
      )}
    </>
  );
  return (
    <Page title="Bills" lead="Every stored bill, newest first." actions={actions}>
      <div className="filters">
        <FilterField
          label="Search"
          type="search"
          placeholder="Words of the title, or an id"
          value={filters.q}
          onCommit={(q) => filter({ q })}
        />
        <CongressFilter value={filters.congress} onCommit={(congress) => filter({ congress })} />
        <MajorFilter value={filters.major} onCommit={(major) => filter({ major })} />
        {CHOICES.map(([name, label, labels]) => (
          <Select
            key={name}
            label={label}
            none="Any"
            options={Object.entries(labels)}
            value={filters[name] ?? ""}
            onChange={({ target }) => filter({ [name]: target.value })}
          />
        ))}
      </div>
      {filters.rule && <Notice>Only the bills that fit one rule are listed.</Notice>}
      {LOOKS_LIKE_AN_ID.test(typed) && <Link href={billPath(typed)}>Open the bill with the id {typed}</Link>}
      <div className="card">
        <Paged
          query={bills}
          empty={
            <Empty title={isFiltered ? "No bill matches" : "No bills yet"}>
              {isFiltered ? "A title must have every word that you search for." : "An admin can import some."}
            </Empty>
          }
        >
          {(rows) => (
            <Table
              label="Bills"
              rows={rows}
              columns={[
                { head: "Bill", kind: "short", cell: ({ bill_id }) => <BillLink id={bill_id} /> },
                { head: "Title", cell: ({ title }) => <span className="two-lines">{title}</span> },
                {
                  head: "Code",
                  cell: (bill) => (
                    <div className="code-cell">
                      <CodeLabel codes={bill} />
                    </div>
                  ),
                },
                { head: "By", kind: "short", cell: ({ source }) => source && SOURCES[source] },
                {
                  head: "Status",
                  kind: "short",
                  cell: (bill) => (
                    <>
                      <StatusBadge bill={bill} /> {bill.title_changed && <Badge tone="warn">New title</Badge>}
                    </>
                  ),
                },
              ]}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}
