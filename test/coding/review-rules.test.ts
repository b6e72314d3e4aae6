import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newBill, reclassified, withFacts } from "../../src/coding/arrival.ts";
import { inForce } from "../../src/coding/coding.ts";
import { decide } from "../../src/coding/decide.ts";
import { humanCodeOf } from "../../src/coding/human-codes.ts";
import { emptyTask, obstacleFor, withTask } from "../../src/coding/task.ts";
import { undo } from "../../src/coding/undo.ts";
import { titleKey } from "../../src/text/title-index.ts";
import { unlabelled } from "../../src/topics/prediction.ts";

const now = "2030-01-01T00:00:00.000Z";
const later = "2030-01-01T00:15:00.000Z";
const TITLE = "To fund rural highways";
const majors = fc.constantFrom("1", "2");

const routings = fc
  .record({ accepts: fc.boolean(), major: majors, rule: fc.option(majors), audit: fc.nat(1), twice: fc.nat(1) })
  .map(({ accepts, major, rule, audit, twice }) => ({
    sampling: { audit_share: audit, double_coding_share: twice, seed: "" },
    classify: () => ({
      prediction: {
        ...unlabelled("low_confidence"),
        predicted_major: major,
        ...(accepts && { decision: "accept", reason: null }),
      },
      model_version: "m",
      accepts_minor: false,
      rule: rule && { id: "r", description: "", major: rule, minor: null },
    }),
  }));

const steps = fc.array(
  fc.record({
    name: fc.constantFrom("Ann", "Bo", "Cy", "Master"),
    twin: fc.nat(2),
    action: fc.constantFrom("code", "code", "not_codable", "question"),
    major: majors,
    apart: fc.boolean(),
    isUndone: fc.boolean(),
  }),
  { maxLength: 8 },
);

const factsOf = (bill_id, title = TITLE) => ({ bill_id, title, congress: null, committees: null, policy_area: null });
const codesOf = ({ status, major, minor, source }) => ({ status, major, minor, source });

/** Three twins after some people's steps, with a check of each step. */
function play(routing, plan) {
  let task = emptyTask(titleKey(TITLE));
  const fresh = ["a", "b", "c"].map((id) => newBill(factsOf(id), task.title_key, routing, now));
  let bills = fresh;
  for (const [at, { name, twin, action, major, apart, isUndone }] of plan.entries()) {
    const [bill, person] = [bills[twin], { name, role: name === "Master" ? "admin" : "coder" }];
    const isLeased = bill.awaits && obstacleFor(name, bill, { ...task, lease: null }, now) === null;
    if (!isLeased && person.role === "coder") continue;
    const lease = isLeased
      ? { coder: name, bill_id: bill.bill_id, purpose: bill.awaits, suggestion: null, expires_at: later }
      : null;
    const decision = {
      id: `c${at}`,
      person,
      now,
      action,
      major: action === "code" ? major : null,
      minor: null,
      note: null,
      apart,
    };
    const [before, made] = [bills, task.codings.length];
    task = decide({ ...task, lease }, bill, decision, routing.sampling);
    expect(decide(task, withTask(bill, task), decision, routing.sampling)).toBe(task);
    if (isUndone && task.codings.length > made) task = undo(task, decision.id, { id: `u${at}`, person, now }, later);
    bills = bills.map((each) => withTask(each, task));
    for (const [index, each] of bills.entries()) {
      expect(each.codings.slice(0, before[index].codings.length)).toEqual(before[index].codings);
      if (isUndone || (apart && index !== twin)) expect(codesOf(each)).toEqual(codesOf(before[index]));
    }
    if (person.role === "admin" && lease?.purpose !== "second" && !isUndone && task.codings.length > made)
      expect(bills[twin].major).toBe(decision.major);
  }
  return { task, fresh, bills };
}

const check = (property) => fc.assert(property, { seed: 5, numRuns: 1500 });

test("copying a task to its bills gives the same at once as step by step, and again changes nothing", async () => {
  await check(
    fc.property(routings, steps, (routing, plan) => {
      const { task, fresh, bills } = play(routing, plan);
      expect(fresh.map((bill) => codesOf(withTask(bill, task)))).toEqual(bills.map(codesOf));
      for (const bill of bills) expect(withTask(bill, task)).toBe(bill);
    }),
  );
});

test("no model, rule or new title changes what people decided, and only people's codes are learned", async () => {
  await check(
    fc.property(routings, steps, routings, (routing, plan, next) => {
      for (const bill of play(routing, plan).bills) {
        const hasPeople = inForce(bill.codings).length > 0;
        const retitled = withFacts(bill, factsOf(bill.bill_id, "To fund vaccines"), next, now);
        expect(retitled.title_changed).toBe(hasPeople);
        if (hasPeople) expect([reclassified(bill, next), retitled].map(codesOf)).toEqual([bill, bill].map(codesOf));
        expect(humanCodeOf(retitled, "pap-2014")?.title).toBe(hasPeople && bill.status === "coded" ? TITLE : undefined);
      }
    }),
  );
});
