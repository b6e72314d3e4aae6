import type { ReactNode } from "react";
import type { Bill } from "../api/types.ts";
import { BillLink, OutsideLink } from "./links.tsx";

interface BillCardProps {
  bill: Bill;
  tag?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A bill in a list of those that want an admin's attention, or have had it. */
export function BillCard({ bill, tag, actions, children }: BillCardProps) {
  return (
    <article className="card stack" aria-label={bill.bill_id}>
      <div className="row">
        <BillLink id={bill.bill_id} />
        {tag}
        <span className="grow" />
        <OutsideLink url={bill.url} />
        {actions}
      </div>
      <p className="quoted-title">{bill.title}</p>
      {children}
    </article>
  );
}
