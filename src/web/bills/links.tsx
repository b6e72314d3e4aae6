import { ExternalLink } from "lucide-react";
import { Link } from "wouter";

export const billPath = (id: string) => `/bills/${encodeURIComponent(id)}`;

export function BillLink({ id }: { id: string }) {
  return <Link href={billPath(id)}>{id}</Link>;
}

export function OutsideLink({ url }: { url: string | null }) {
  if (!url) return null;
  return (
    <a className="outside" href={url} target="_blank" rel="noreferrer">
      Congress.gov <ExternalLink size={13} role="img" aria-label="in a new tab" />
    </a>
  );
}
