import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Inbox, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/client.ts";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };
export type Tone = keyof typeof ICONS;

export function Notice({ tone = "info", action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon size={16} aria-hidden />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }) {
  if (!error) return null;
  const again = retry && (
    <button type="button" onClick={() => retry()}>
      Try again
    </button>
  );
  return (
    <Notice tone="bad" action={again}>
      {messageOf(error)}
    </Notice>
  );
}

export function Empty({ title, actions, children }: { title: string; actions?: ReactNode; children?: ReactNode }) {
  return (
    <div className="empty">
      <Inbox size={28} strokeWidth={1.5} aria-hidden />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Loading({ label = "Loading" }: { label?: string }) {
  return (
    <div className="loading" role="status">
      <span className="spinner" />
      {label}…
    </div>
  );
}

interface Asked<Data> {
  data: Data | undefined;
  error: unknown;
  refetch(): unknown;
}

/** Figures that could not be refreshed stay on screen, under the reason. */
export function Loaded<Data>({ query, children }: { query: Asked<Data>; children: (data: Data) => ReactNode }) {
  return (
    <>
      <Failure error={query.error} retry={query.refetch} />
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}

interface PagedProps<Row> {
  query: UseInfiniteQueryResult<Row[]>;
  empty: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

export function Paged<Row>({ query, empty, children }: PagedProps<Row>) {
  return (
    <Loaded query={query}>
      {(rows) => (
        <div className="stack" aria-busy={query.isPlaceholderData}>
          {rows.length > 0 ? children(rows) : !query.hasNextPage && empty}
          {query.hasNextPage && (
            <button type="button" className="more" onClick={() => query.fetchNextPage({ cancelRefetch: false })}>
              Show more
            </button>
          )}
        </div>
      )}
    </Loaded>
  );
}
