import { BAND_GROUPS, BANDS, type Check, checkOf, inStep, turnsOnThreshold } from "../../coding/evidence.ts";
import { filterTerms } from "../../coding/terms.ts";
import { MIN_TRIALS, rangeOf, thresholdCurve, thresholdFor } from "../../coding/threshold.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { sumOf } from "../../learn/arrays.ts";
import { allOf, pagesOf, valuesOf } from "../../store/documents.ts";
import type { JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Context } from "../context.ts";
import { familyOf, type ModelInUse } from "../models/model-in-use.ts";
import { rescoreWaiting } from "../models/rescoring.ts";
import { changeProject } from "../project.ts";
import { countsBy } from "../summary.ts";
import { auditProgress } from "./audit.ts";

/** Coding habits move, so only the newest checks count. */
const WINDOW = { audits: 1500, bills: 15_000 };

async function recentChecks(store: Store, { family }: ModelInUse): Promise<Check[]> {
  const kin = (await allOf(store.models)).filter((model) => familyOf(model) === family).map(({ version }) => version);
  const checks: Check[] = [];
  let [audits, seen] = [0, 0];
  for await (const page of pagesOf(store.bills, filterTerms({ checked: true }), { newestFirst: true })) {
    for (const bill of valuesOf(page).filter((one) => turnsOnThreshold(one) && kin.includes(one.model_version ?? ""))) {
      checks.push(checkOf(bill) as Check);
      if (bill.audited_major !== null) audits++;
    }
    seen += page.length;
    if (audits >= WINDOW.audits || seen >= WINDOW.bills) break;
  }
  return inStep(checks, await auditProgress(store));
}

async function evidenceFor(store: Store, model: ModelInUse) {
  const bandsOf = async (group: string) => {
    const bands = Array.from({ length: BANDS }, (_, band) => `${group} ${band}`);
    return Object.values<number>(await countsBy(store.bills, "band", bands));
  };
  const counts: number[][] = [];
  for (const group of BAND_GROUPS) counts.push(await bandsOf(group));
  const [review, accepted, checked] = counts;
  const checks = await recentChecks(store, model);
  const all = review.map((count, band) => count + accepted[band] + checked[band]);
  return { review, accepted, checks: checks.length, curve: thresholdCurve(all, checks) };
}

/** What each threshold would mean, before any is applied. */
export async function thresholdOptions({ store, live }: Context) {
  const model = await live.refresh();
  const { review, accepted, checks, curve } = await evidenceFor(store, model);
  const waiting = await store.bills.count(filterTerms({ awaits: "review" }));
  const points = curve.map((point) => {
    const band = Math.round(point.threshold * BANDS);
    const to_review = waiting - sumOf(review.slice(band));
    return {
      threshold: point.threshold,
      accuracy: point.accuracy,
      ...rangeOf(point),
      to_review,
      coder_hours: to_review / model.sampling.bills_per_hour,
      accepted_below: sumOf(accepted.slice(0, band)),
    };
  });
  return {
    target: model.target,
    threshold: model.threshold ?? model.model?.acceptance(model.options).threshold ?? null,
    set_by: model.threshold === undefined ? "model" : (model.sampling.threshold?.set_by as string),
    recommended: thresholdFor(curve, model.target),
    checked_bills: checks,
    points,
  };
}

export async function recalibrate(context: Context, progress: Progress): Promise<JobResult> {
  const { store, live } = context;
  const model = await live.refresh();
  const { curve, checks } = await evidenceFor(store, model);
  const value = thresholdFor(curve, model.target);
  if (value === null || model.family === null) {
    const message = `The checks so far count as ${Math.floor(curve[0].trials)} trials, and ${MIN_TRIALS} are needed. Code more audits.`;
    return { outcome: "insufficient_evidence", message, details: { checked_bills: checks } };
  }
  progress(0);
  const before = model.threshold ?? model.model?.acceptance(model.options).threshold ?? 1;
  const threshold = { value, family: model.family, set_by: "recalibration" };
  await changeProject(store, () => ({ threshold }));
  const rescoring = await rescoreWaiting(context, progress);
  const expected = curve.find((point) => point.threshold === value)?.accuracy ?? null;
  const change = value === before ? `stays at ${value}` : `went from ${before} to ${value}`;
  return {
    outcome: value === before ? "unchanged" : value > before ? "raised" : "lowered",
    message: `The threshold ${change}${value === 1 ? ", as no lower one meets the target" : ""}. ${rescoring.message}`,
    details: { ...rescoring.details, before, threshold: value, expected_accuracy: expected, checked_bills: checks },
  };
}
