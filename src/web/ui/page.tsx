import { type ReactNode, useEffect } from "react";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hopper`;
  }, [title]);
}

interface Section {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ level: Level, title, lead, actions }: Section & { level: "h1" | "h2" }) {
  return (
    <div className="heading">
      <div>
        <Level>{title}</Level>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Page({ children, ...heading }: Section) {
  useTitle(heading.title);
  return (
    <div className="page">
      <Heading level="h1" {...heading} />
      {children}
    </div>
  );
}

export function Card({ children, ...heading }: Section) {
  return (
    <section className="card stack" aria-label={heading.title}>
      <Heading level="h2" {...heading} />
      {children}
    </section>
  );
}
