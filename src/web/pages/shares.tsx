import { count, counted, percent, range } from "../../reports/format.ts";
import { urlOf } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import type { Reply } from "../api/types.ts";
import { Chart } from "../charts/chart.tsx";
import { labelOf, type Period, periodChart, trendChart } from "../charts/shares.ts";
import { numberOrNone, useFilters } from "../ui/address.ts";
import { FilterField, Select } from "../ui/fields.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Empty, Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

type Shares = Reply<"GET /v1/shares">;

const UNITS = { congress: "Congress", year: "Year" };

export function SharesPage() {
  const [filters, filter] = useFilters<"by" | "from" | "to" | "period">();
  const by = filters.by === "year" ? "year" : "congress";
  const query = { by, from: numberOrNone(filters.from), to: numberOrNone(filters.to) } as const;
  // It reads every bill, which is too much to do each time the window comes to the front.
  const shares = useApi("GET /v1/shares", { query, tuning: { refetchOnWindowFocus: false } });
  const download = (
    <a href={urlOf("GET /v1/shares.csv", { query })} download>
      Download CSV
    </a>
  );
  return (
    <Page
      title="Topic shares"
      lead="The machine's mistakes do not cancel out, so its part of each share is corrected by the audit."
      actions={download}
    >
      <div className="filters">
        <Select
          label="By"
          options={Object.entries(UNITS)}
          value={by}
          onChange={({ target }) => filter({ by: target.value, from: "", to: "", period: "" })}
        />
        {(["from", "to"] as const).map((end) => (
          <FilterField
            key={end}
            label={end === "from" ? "From" : "To"}
            type="number"
            min={1}
            placeholder="Any"
            className="narrow"
            value={filters[end]}
            onCommit={(value) => filter({ [end]: value })}
          />
        ))}
      </div>
      <Loaded query={shares}>
        {(data) =>
          data.periods.length === 0 ? (
            <Empty title="No bills here" />
          ) : (
            <>
              <Trend {...data} />
              <OnePeriod {...data} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Trend({ by, periods }: Shares) {
  const [{ topic }, filter] = useFilters<"topic">();
  const dated = periods.filter(({ period }) => period !== null);
  if (dated.length < 2) return null;
  const { topics } = dated[0];
  const chosen = Math.max(
    0,
    topics.findIndex((each) => labelOf(each) === topic),
  );
  const choice = (
    <Select
      label="Topic"
      options={topics.map((each) => [labelOf(each), labelOf(each)])}
      value={labelOf(topics[chosen])}
      onChange={({ target }) => filter({ topic: target.value })}
    />
  );
  return (
    <Card title="One topic over time" actions={choice}>
      <Chart {...trendChart(dated, chosen, UNITS[by])} />
    </Card>
  );
}

function OnePeriod({ by, periods, codebook }: Shares) {
  const [filters, filter] = useFilters<"period">();
  const chosen =
    periods.find(({ period }) => String(period) === filters.period) ??
    periods.findLast(({ period }) => period !== null) ??
    periods[0];
  const choice = (
    <Select
      label={UNITS[by]}
      options={periods.map(({ period }) => [String(period), String(period ?? "Unknown")])}
      value={String(chosen.period)}
      onChange={({ target }) => filter({ period: target.value })}
    />
  );
  const { bills, unchecked, audited } = chosen;
  const lead = `${counted(bills, "bill")} in ${codebook}, of which ${count(unchecked)} stand on the machine's word and ${count(audited)} were audited.`;
  return (
    <Card title="All topics" lead={lead} actions={choice}>
      {chosen.period === null && by === "year" && (
        <Notice>These bills have no year. Import them again with a column named year or introduced.</Notice>
      )}
      <Unsettled {...chosen} />
      <Chart {...periodChart(chosen)} />
      <Table
        label="Topic shares"
        rows={chosen.topics}
        columns={[
          { head: "Topic", cell: labelOf },
          { head: "Corrected share", kind: "number", cell: ({ share }) => percent(share) },
          { head: "95% interval", kind: "number", cell: range },
          { head: "As they stand", kind: "number", cell: ({ uncorrected }) => percent(uncorrected) },
          { head: "Bills with the code", kind: "number", cell: (topic) => count(topic.counted) },
        ]}
      />
    </Card>
  );
}

function Unsettled({ waiting, unaudited }: Period) {
  if (waiting + unaudited === 0) return null;
  const kinds = [
    waiting > 0 && `${counted(waiting, "bill")} waiting for a coder or a ruling`,
    unaudited > 0 && `${counted(unaudited, "accepted bill")} that no finished audit speaks for`,
  ];
  return (
    <Notice tone="warn">
      <b>Not ready to publish.</b> The shares count {kinds.filter(Boolean).join(" and ")} at the machine's guess, and
      the intervals allow for any outcome of them.
    </Notice>
  );
}
