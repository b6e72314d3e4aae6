import { titleKey } from "../text/title-index.ts";
import type { BillFacts, BillHistory, BillRecord, MachineCode } from "./bill-record.ts";
import { inForce } from "./coding.ts";
import { drawForAudit, NOT_DRAWN, type Sampling } from "./draws.ts";
import { withStanding } from "./standing.ts";
import { type Task, withTask } from "./task.ts";

/** How bills are coded by machine, and which of them are then checked. */
export interface Routing {
  classify(facts: BillFacts): MachineCode;
  readonly sampling: Sampling;
}

export function newBill(facts: BillFacts, title_key: string, routing: Routing, now: string): BillRecord {
  const machine = routing.classify(facts);
  const draw = drawForAudit(machine, title_key, routing.sampling);
  return withStanding({ title_key, earlier_titles: [], codings: [], created_at: now, ...facts, ...machine, ...draw });
}

/** The bill itself if the facts bring nothing new. Context that is left out is not erased. */
export function withFacts(bill: BillRecord, facts: BillFacts, routing: Routing, now: string): BillRecord {
  const merged = {
    title: facts.title,
    congress: facts.congress ?? bill.congress,
    ...(facts.year && { year: facts.year }),
    committees: facts.committees ?? bill.committees,
    policy_area: facts.policy_area ?? bill.policy_area,
  };
  if (Object.entries(merged).every(([name, value]) => bill[name as keyof BillFacts] === value)) return bill;
  const title_key = titleKey(facts.title);
  if (title_key === bill.title_key) {
    const updated = { ...bill, ...merged };
    return bill.status === "review" ? reclassified(updated, routing) : updated;
  }
  const earlier = { title: bill.title, title_key: bill.title_key, until: now };
  // A code that it took from a twin on getting the old title went with that title. No person gave it to this bill.
  const since = bill.earlier_titles.at(-1)?.until ?? bill.created_at;
  const isBorrowed = bill.codings.every(({ bill_id, at }) => bill_id !== bill.bill_id && at < since);
  const codings = isBorrowed ? [] : bill.codings;
  return reclassified(
    {
      ...bill,
      ...merged,
      codings,
      title_key,
      earlier_titles: [...bill.earlier_titles, earlier],
      first_accepted: undefined,
    },
    routing,
  );
}

/** A person's code outranks any prediction, and an audit that has been done is not drawn again. */
export function reclassified(bill: BillHistory, routing: Routing): BillRecord {
  const machine = routing.classify(bill);
  const draw = inForce(bill.codings).length === 0 ? drawForAudit(machine, bill.title_key, routing.sampling) : {};
  return withStanding({ ...bill, ...machine, ...draw });
}

/** The same for a bill that stands as accepted. It keeps its chance of an audit, as the audits already done have theirs. */
export function recoded(bill: BillRecord, routing: Routing, now: string): BillRecord {
  const { prediction, audit_chance } = bill;
  const sampling = { ...routing.sampling, audit_share: audit_chance || routing.sampling.audit_share };
  const next = reclassified(bill, { classify: (facts) => routing.classify(facts), sampling });
  if (next.major === bill.major) return next;
  const first = bill.first_accepted ?? { major: bill.major as string, minor: prediction.predicted_minor, audit_chance };
  return { ...next, first_accepted: next.status === "review" ? { ...first, sent_back_at: now } : first };
}

/**
 * A bill that has just got its title, with the codings that the title has. The model may have learned from those, so
 * its own prediction is not put to the test. If the title was audited it shares that result, as it stands for the late
 * twins of all the titles that were not.
 */
export function asLateTwin(bill: BillRecord, task: Task | undefined): BillRecord {
  const [first] = inForce(withTask(bill, task).codings);
  if (!first) return bill;
  const audited_major = bill.audited_major && (first.audited_major ?? null);
  return withTask({ ...bill, ...(audited_major ? { audited_major } : NOT_DRAWN) }, task);
}
