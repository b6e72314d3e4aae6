import type { ReactNode } from "react";
import type { Tone } from "./states.tsx";

export function Stat({ label, value, children }: { label: string; value: ReactNode; children?: ReactNode }) {
  return (
    <dl className="stat">
      <dt>{label}</dt>
      <dd className="value">{value}</dd>
      {children && <dd className="muted small">{children}</dd>}
    </dl>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone ?? ""}`}>{children}</span>;
}

/** A table cell's main value over a quieter one. */
export function Detailed({ detail, children }: { detail: ReactNode; children: ReactNode }) {
  return (
    <>
      <div>{children}</div>
      {detail && <div className="muted small">{detail}</div>}
    </>
  );
}
