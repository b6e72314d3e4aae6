import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openContext } from "../src/app/context.ts";
import { saveTopicModel, trainTopicModel } from "../src/app/index.ts";
import type { Person } from "../src/coding/people.ts";
import { enqueue } from "../src/jobs/job-records.ts";
import { findBill } from "../src/service/bills/find-bills.ts";
import { postBills } from "../src/service/bills/post-bills.ts";
import type { Context } from "../src/service/context.ts";
import { changeProject } from "../src/service/project.ts";
import { auditReport } from "../src/service/quality/audit.ts";
import { addCoding } from "../src/service/review/codings.ts";
import { nextBill } from "../src/service/review/leases.ts";
import { runJob } from "../src/service/run-job.ts";
import { allOf } from "../src/store/documents.ts";
import type { CodedBill } from "../src/topics/bills.ts";
import { billsOf, congresses, quiet, topicFile } from "./data.ts";

const WEEKS = 15;
const STUDENTS: Person[] = ["first", "second"].map((name) => ({ name, role: "coder" }));
const MASTER: Person = { name: "master", role: "admin" };

/** Both chambers number their bills as they come, so a bill's place among its chamber's numbers stands for its date. */
function inWeeks(bills: readonly CodedBill[]): CodedBill[][] {
  const parts = ({ bill_id }: CodedBill) => (bill_id as string).split("-");
  const weeks = Array.from({ length: WEEKS }, (): CodedBill[] => []);
  for (const type of new Set(bills.map((bill) => parts(bill)[1]))) {
    const numbered = bills
      .filter((bill) => parts(bill)[1] === type)
      .sort((a, b) => Number(parts(a)[2]) - Number(parts(b)[2]));
    for (const [at, bill] of numbered.entries()) weeks[Math.floor((WEEKS * at) / numbered.length)].push(bill);
  }
  return weeks;
}

/** Empties the queue and the disputes with the true codes, and adds the bills that were looked at to `shown`. */
async function workWeek(context: Context, truth: Map<string, string>, shown: Set<string>): Promise<void> {
  const { store } = context;
  const code = async (person: Person, id: string) => {
    shown.add(id);
    await addCoding(store, person, await findBill(store, id), { major: truth.get(id) });
  };
  for (const student of STUDENTS) {
    for (let next = await nextBill(context, student, {}); next.bill; next = await nextBill(context, student, {})) {
      await code(student, next.bill.bill_id);
    }
  }
  for (const { bill_id, codings } of await allOf(store.bills, ["status:disputed"])) {
    if ((await findBill(store, bill_id)).status === "disputed") await code(MASTER, codings[0].bill_id);
  }
}

/** A Congress arrives uncoded, week by week, at a project with default settings and a model of the earlier ones. */
export async function replayer(congress: number, { withContext = false } = {}) {
  const read = (paths: string[]) =>
    billsOf(...paths).then((bills) =>
      bills.map((bill) => (withContext ? bill : { ...bill, committees: null, policy_area: null })),
    );
  const { model } = await trainTopicModel(await read(congresses(103, congress - 1).map(topicFile)), quiet);
  const bills = await read([topicFile(congress)]);
  const truth = new Map(bills.map(({ bill_id, major }) => [bill_id as string, String(major)]));

  async function replay(context: Context, seed: number) {
    const { store } = context;
    await changeProject(store, () => ({ seed: String(seed) }));
    const shown = new Set<string>();
    let promotions = 0;
    for (const week of inWeeks(bills)) {
      const uncoded = week.map(({ bill_id, title, committees, policy_area }) => ({
        bill_id: bill_id as string,
        title,
        committees,
        policy_area,
      }));
      await postBills(context, uncoded, MASTER);
      await workWeek(context, truth, shown);
      for (const type of ["retrain", "recalibrate"] as const) {
        const { outcome } = await runJob(context, await enqueue(context, { type, created_by: "schedule" }), () => {});
        if (outcome === "promoted") promotions++;
      }
    }
    const stored = await allOf(store.bills);
    const shareOf = (of: typeof stored, test: (bill: (typeof stored)[number]) => boolean) =>
      of.filter(test).length / of.length;
    const accepted = stored.filter(({ audit_chance }) => audit_chance !== null);
    return {
      shown: shown.size / stored.length,
      byPeople: shareOf(stored, ({ decided_by }) => decided_by !== null),
      right: shareOf(stored, ({ bill_id, major }) => major === truth.get(bill_id)),
      acceptedRight: shareOf(accepted, ({ bill_id, prediction }) => prediction.predicted_major === truth.get(bill_id)),
      audit: (await auditReport(context)).overall,
      threshold: (await context.live.refresh()).threshold,
      promotions,
    };
  }

  return async (seed: number) => {
    using scratch = mkdtempDisposableSync(join(tmpdir(), "hopper-replay-"));
    const dataFolder = scratch.path;
    const path = join(dataFolder, "earlier.hopper");
    await saveTopicModel(model, path);
    const context = await openContext({ dataFolder }, path);
    try {
      return await replay(context, seed);
    } finally {
      await context.store.close();
    }
  };
}
