import type { ReactNode } from "react";
import { counted } from "../../reports/format.ts";
import type { Aids, Bill } from "../api/types.ts";
import { OutsideLink } from "../bills/links.tsx";
import { Badge } from "../ui/figures.tsx";

/** A longer title gets smaller type, so that the card seldom grows and the list under it stays put. */
const LONG_TITLE = 330;
const WEIGHTY = 0.6;

export function TitleFrame({
  facts,
  title,
  children = title,
}: {
  facts: ReactNode;
  title: string;
  children?: ReactNode;
}) {
  return (
    <section className="card title-card" aria-label="Bill">
      <div className="row facts">{facts}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long title scrolls */}
      <h2 className={title.length > LONG_TITLE ? "bill-title long" : "bill-title"} tabIndex={0}>
        {children}
      </h2>
    </section>
  );
}

export function TitleCard({
  bill,
  aids: { title_parts, twins },
  isApart,
}: {
  bill: Bill;
  aids: Aids;
  isApart: boolean;
}) {
  const others = counted(twins, "other bill");
  const facts = (
    <>
      <b>{bill.bill_id}</b>
      <span className="muted clipped grow">
        {[bill.policy_area, bill.committees?.replaceAll("|", ", ")].filter(Boolean).join(" · ")}
      </span>
      {twins > 0 && (
        <Badge tone={isApart ? "warn" : "info"}>
          {isApart ? `Coding this one apart from ${others}` : `Also codes ${others} with this title`}
        </Badge>
      )}
      <OutsideLink url={bill.url} />
    </>
  );
  let offset = 0;
  return (
    <TitleFrame facts={facts} title={bill.title}>
      {title_parts.map(({ text, weight }) => {
        offset += text.length;
        if (weight === 0) return text;
        return (
          <mark key={offset} className={weight >= WEIGHTY ? "weighty" : undefined}>
            {text}
          </mark>
        );
      })}
    </TitleFrame>
  );
}
