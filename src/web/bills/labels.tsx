import type { Bill, Pattern } from "../api/types.ts";
import { Badge } from "../ui/figures.tsx";
import type { Tone } from "../ui/states.tsx";

export const STATUSES: Record<Bill["status"], string> = {
  accepted: "Accepted",
  review: "In review",
  coded: "Coded",
  disputed: "Disputed",
  not_codable: "Not codable",
};

export const SOURCES: Record<NonNullable<Bill["source"]>, string> = {
  machine: "Machine",
  rule: "Rule",
  imported: "Import",
  coder: "Coder",
  adjudicated: "Ruling",
};

export const MEASURES: Record<NonNullable<Pattern["measure"]>, string> = {
  bill: "Bills",
  resolution: "Resolutions",
  "joint resolution": "Joint resolutions",
  "concurrent resolution": "Concurrent resolutions",
};

const TONES: Partial<Record<Bill["status"], Tone>> = {
  accepted: "info",
  coded: "good",
  review: "warn",
  disputed: "bad",
};

export function StatusBadge({ bill: { status, withheld } }: { bill: Pick<Bill, "status"> & { withheld?: boolean } }) {
  // Behind the veil the status is made up, so it is not shown as if it were true.
  if (withheld && status === "review") return <Badge>Hidden</Badge>;
  return <Badge tone={TONES[status]}>{STATUSES[status]}</Badge>;
}
