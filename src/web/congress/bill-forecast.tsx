import { Link, useParams } from "wouter";
import { counted } from "../../reports/format.ts";
import { useApi } from "../api/queries.ts";
import type { Bill, Reply } from "../api/types.ts";
import { billPath } from "../bills/links.tsx";
import { Chart } from "../charts/chart.tsx";
import { forecastChart } from "../charts/forecast.ts";
import { useFilters } from "../ui/address.ts";
import { Check } from "../ui/fields.tsx";
import { Stat } from "../ui/figures.tsx";
import { Card } from "../ui/page.tsx";
import { Notice } from "../ui/states.tsx";
import { Answered, Caveats, chance, Reasons, Suggestions } from "./chances.tsx";
import { ClosingNotice, type Congress, CongressPage, DateFilter, paramsOf, tuning, useScope } from "./frame.tsx";
import { MemberLink } from "./members.tsx";

type Forecast = Reply<"GET /v1/congresses/{congress}/bills/{bill_id}/forecast">;

interface About {
  congress: Congress;
  bill_id: string;
}

const SUGGESTED = 10;
const STATUSES: Record<Forecast["status"], string> = {
  pending: "Pending",
  passed: "It has passed",
  passed_undated: "It passed on an unknown day, and is forecast as if pending",
  failed: "The Congress ended without passing it",
};

/** A bill as the records have it. A synthetic one has no other page. */
export function RecordedBillPage() {
  const { id = "" } = useParams();
  return <CongressPage>{(congress) => <BillForecast congress={congress} bill_id={id} isAlone />}</CongressPage>;
}

/** For the page of one of the project's bills. It is nothing unless the project has the records. */
export function ForecastOfBill({ bill: { bill_id, congress: number } }: { bill: Bill }) {
  const congress = useApi("GET /v1/congresses").data?.congresses.find((each) => each.congress === number);
  if (!congress || congress.synthetic || !bill_id.includes("-HR-")) return null;
  return <BillForecast congress={congress} bill_id={bill_id} />;
}

function BillForecast({ congress, bill_id, isAlone }: About & { isAlone?: boolean }) {
  const query = useApi("GET /v1/congresses/{congress}/bills/{bill_id}/forecast", {
    params: { ...paramsOf(congress), bill_id },
    query: { as_of: useScope().as_of },
    tuning: { ...tuning, enabled: !congress.no_forecast },
  });
  if (congress.no_forecast) return <Notice>{congress.no_forecast}</Notice>;
  const forecast = query.data;
  const lead = forecast && (
    <span className="row wrap">
      {forecast.sponsor && <MemberLink congress={congress.congress} member={forecast.sponsor} />}
      <span>Introduced {forecast.introduced}</span>
      {forecast.topic_name && <span>Read as {forecast.topic_name}</span>}
      {isAlone && !congress.synthetic && forecast.title && <Link href={billPath(forecast.bill_id)}>Its code</Link>}
    </span>
  );
  return (
    <>
      {isAlone && forecast?.title && <p className="card bill-title">{forecast.title}</p>}
      <Card
        title={isAlone ? `Forecast for ${bill_id}` : "Forecast"}
        lead={lead}
        actions={<DateFilter congress={congress} shown={congress.latest_date} />}
      >
        <Answered query={query}>{(data) => <Chances {...data} />}</Answered>
      </Card>
      {forecast && <Signers congress={congress} bill_id={bill_id} hasPassed={forecast.status === "passed"} />}
    </>
  );
}

function Chances(forecast: Forecast) {
  const { probability, law_probability, status, reasons, over_time } = forecast;
  return (
    <>
      <Caveats {...forecast} />
      <div className="forecast">
        <div className="stack">
          <div className="pair">
            <Stat label="Passes the House" value={chance(probability)}>
              {STATUSES[status]}
              {status === "passed" && `, by ${over_time.find((point) => point.status === "passed")?.as_of}`}
            </Stat>
            <Stat label="Becomes law" value={chance(law_probability)}>
              {law_probability === null && "The records cannot say"}
            </Stat>
          </div>
          <Reasons reasons={reasons} />
        </div>
        <Chart {...forecastChart(over_time)} />
      </div>
    </>
  );
}

function Signers({ congress, bill_id, hasPassed }: About & { hasPassed: boolean }) {
  const [{ as_of, other_party }, filter] = useFilters<"as_of" | "other_party">();
  const none = congress.no_suggestions ?? (hasPassed ? "It has passed the House. Choose an earlier date." : null);
  const query = useApi("GET /v1/congresses/{congress}/bills/{bill_id}/signers", {
    params: { ...paramsOf(congress), bill_id },
    query: { as_of, top: SUGGESTED, other_party: Boolean(other_party) },
    tuning: { ...tuning, enabled: !none },
  });
  if (none) return <Card title="Likely to sign" lead={none} />;
  const choice = (
    <Check
      label="Other party only"
      checked={Boolean(other_party)}
      onChange={({ target }) => filter({ other_party: target.checked ? "true" : "" })}
    />
  );
  const lead = query.data && `Before the Congress ends. It has ${counted(query.data.cosponsors, "cosponsor")} so far.`;
  return (
    <Card title="Likely to sign" lead={lead} actions={choice}>
      <ClosingNotice congress={congress} />
      <Answered query={query}>
        {(data) => (
          <>
            <Caveats {...data} />
            <Suggestions label="Likely to sign" congress={data.congress} rows={data.suggestions} />
          </>
        )}
      </Answered>
    </Card>
  );
}
