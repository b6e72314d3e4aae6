import type { BillHistory, BillRecord, Standing } from "./bill-record.ts";
import { agree, type Coding, inForce, type Lane } from "./coding.ts";

const UNDECIDED: Standing = {
  status: "review",
  major: null,
  minor: null,
  codebook: null,
  source: null,
  decided_by: null,
  title_changed: false,
  awaits: null,
  rank: null,
};

interface Finding {
  readonly coding: Coding;
  readonly state: "open" | "settled" | "disputed";
}

/** A bill with its standing worked out afresh. Every change to a bill goes through here. */
export function withStanding(bill: BillHistory): BillRecord {
  const finding = inForce(bill.codings).reduce<Finding | null>((found, coding) => weigh(found, coding, bill), null);
  const standing = finding ? byPeople(bill, finding) : byMachine(bill);
  // V8 takes three times as long to widen a copy that was made by spreading.
  return Object.assign({}, bill, standing, { rank: standing.awaits && rankIn(standing.awaits, bill) });
}

function weigh(found: Finding | null, coding: Coding, { audited_major }: BillHistory): Finding {
  if (coding.final) return { coding, state: coding.action === "question" ? "disputed" : "settled" };
  if (found && found.state !== "open") return found;
  const contradicts = found ? !agree(found.coding, coding) : audited_major !== null && audited_major !== coding.major;
  if (contradicts || coding.action === "question") return { coding, state: "disputed" };
  if (!found) return { coding, state: coding.twice ? "open" : "settled" };
  return { coding: found.coding.minor === null && coding.minor !== null ? coding : found.coding, state: "settled" };
}

function byPeople({ title_key }: BillHistory, { coding, state }: Finding): Standing {
  const decided = { ...UNDECIDED, decided_by: coding.id, title_changed: coding.title_key !== title_key };
  if (state === "disputed") return { ...decided, status: "disputed" };
  return {
    ...decided,
    status: coding.action === "code" ? "coded" : "not_codable",
    major: coding.major,
    minor: coding.minor,
    codebook: coding.codebook ?? null,
    source: coding.source,
    // The first code stands meanwhile, since a team of one will never give a second.
    awaits: state === "open" && !decided.title_changed ? "second" : null,
  };
}

function byMachine({ prediction, accepts_minor, audited_major, rule }: BillHistory): Standing {
  if (rule) return { ...UNDECIDED, status: "coded", major: rule.major, minor: rule.minor, source: "rule" };
  if (prediction.decision === "review") {
    return { ...UNDECIDED, awaits: prediction.reason === "placeholder" ? null : "review" };
  }
  return {
    ...UNDECIDED,
    status: "accepted",
    major: prediction.predicted_major,
    minor: accepts_minor ? prediction.predicted_minor : null,
    source: "machine",
    awaits: audited_major === null ? null : "audit",
  };
}

/** Review goes from the least agreement up. Checks go by hash, so that any number of them done is a random sample. */
function rankIn(lane: Lane, { prediction: { agreement, confidence }, title_key }: BillHistory): string {
  return lane === "review" ? `${lane} ${agreement} ${confidence.toFixed(4)} ${title_key}` : `${lane} ${title_key}`;
}

/** Two texts between which all the ranks of a lane lie. */
export function ranksOf(lane: Lane): { after: string; before: string } {
  return { after: lane, before: `${lane}~` };
}
