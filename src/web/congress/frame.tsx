import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { topicLabel } from "../../reports/labels.ts";
import { useApi } from "../api/queries.ts";
import type { Reply } from "../api/types.ts";
import { useFilters } from "../ui/address.ts";
import { FilterField, Select } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded, Notice } from "../ui/states.tsx";
import { usePaths } from "./members.tsx";

export type Congress = Reply<"GET /v1/congresses">["congresses"][number];

/** These take the server seconds at first, which is too much to ask each time the window comes to the front. */
export const tuning = { refetchOnWindowFocus: false };

export const nameOf = ({ congress, synthetic }: Congress) => `${synthetic ? "Synthetic " : ""}Congress ${congress}`;
export const yearsOf = ({ first_date, last_date }: Congress) =>
  `${first_date.slice(0, 4)}–${Number(last_date.slice(0, 4)) - 1}`;

export const paramsOf = ({ congress }: Congress) => ({ congress: String(congress) });

export function useDirectory(congress: Congress) {
  return useApi("GET /v1/congresses/{congress}", { params: paramsOf(congress), tuning: { ...tuning, gcTime: 60_000 } });
}

/** The date and the topic in the address. */
export function useScope() {
  const [{ as_of, topic }] = useFilters<"as_of" | "topic">();
  return { as_of, topic };
}

/** A date that came along from the forecasts is dropped if the signatures have none. */
export function useNetworkScope({ no_suggestions }: Congress) {
  const { as_of, topic } = useScope();
  return { as_of: no_suggestions ? undefined : as_of, topic };
}

const TABS = { pending: "Pending bills", network: "Network", draft: "Try a draft" };

/** What every page about the Congress in the address has around it. */
export function CongressPage({ children }: { children: (congress: Congress) => ReactNode }) {
  const { congress: number = "" } = useParams();
  const list = useApi("GET /v1/congresses");
  const [[path], pathTo] = [useLocation(), usePaths(number)];
  const congress = list.data?.congresses.find((each) => String(each.congress) === number);
  if (!congress) {
    const back = <Link href="/congresses">See the Congresses</Link>;
    return (
      <Page title={`Congress ${number}`}>
        <Loaded query={list}>{() => <Empty title="The project has no records of it" actions={back} />}</Loaded>
      </Page>
    );
  }
  const reach = congress.latest_date ? `, with records up to ${congress.latest_date}` : "";
  return (
    <Page title={nameOf(congress)} lead={`The House of ${yearsOf(congress)}${reach}.`}>
      {congress.synthetic && (
        <Notice tone="warn">
          <b>Synthetic.</b> These members, bills and outcomes are invented, and say nothing about any real Congress.
        </Notice>
      )}
      <nav className="tabs" aria-label="Congress">
        {Object.entries(TABS).map(([part, label]) => (
          <Link
            key={part}
            href={pathTo(part)}
            aria-current={(path.split("/")[3] ?? "pending") === part ? "page" : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      {children(congress)}
    </Page>
  );
}

const TYPING_MS = 700;

export function DateFilter({ congress, shown = "" }: { congress: Congress; shown?: string | null }) {
  const [{ as_of }, filter] = useFilters<"as_of">();
  const [picked, pick] = useState<string>();
  const apply = useEffectEvent((value: string) => filter({ as_of: value }));
  // A date from the calendar applies by itself. One that is being typed passes through others, so it waits a little.
  useEffect(() => {
    if (picked === undefined) return;
    const timer = setTimeout(() => [apply(picked), pick(undefined)], TYPING_MS);
    return () => clearTimeout(timer);
  }, [picked]);
  return (
    <FilterField
      onChange={({ target }) => pick(target.value && target.validity.valid ? target.value : undefined)}
      label="As of"
      type="date"
      min={congress.first_date}
      max={congress.last_date}
      value={as_of ?? shown ?? ""}
      onCommit={(value) => filter({ as_of: value })}
    />
  );
}

export function TopicFilter({ congress }: { congress: Congress }) {
  const [{ topic = "" }, filter] = useFilters<"topic">();
  const topics = useDirectory(congress).data?.topics ?? [];
  return (
    <Select
      label="Topic"
      none="All topics"
      options={topics.map((each) => [each.code, topicLabel(each)])}
      value={topic}
      onChange={({ target }) => filter({ topic: target.value })}
    />
  );
}

const CLOSING_MS = 45 * 86_400_000;

/** At the end of a term nothing has a chance left, which would look like a fault. */
export function ClosingNotice({ congress }: { congress: Congress }) {
  const [{ as_of }, filter] = useFilters<"as_of">();
  const { first_date, last_date, latest_date } = congress;
  if (as_of || !latest_date || Date.parse(last_date) - Date.parse(latest_date) > CLOSING_MS) return null;
  const midterm = `${first_date.slice(0, 4)}-12-31`;
  const back = (
    <button type="button" onClick={() => filter({ as_of: midterm })}>
      Go to {midterm}
    </button>
  );
  return (
    <Notice action={back}>The records reach the end of this Congress, when little time was left for anything.</Notice>
  );
}
