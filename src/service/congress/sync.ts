import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import { assembleCongress } from "../../formats/congress/assemble.ts";
import { leftOutOf } from "../../formats/congress/convert.ts";
import type { SyncReport, SyncSettings } from "../../formats/congress/recorded.ts";
import { COMMITTEE_ROSTER, fetchCongress } from "../../formats/congress/sync/fetch-congress.ts";
import type { Progress } from "../../jobs/attempt.ts";
import type { Congress } from "../../network/congress.ts";
import { congressOn, today } from "../../network/days.ts";
import { getOne } from "../../store/documents.ts";
import type { Job, JobResult } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Context } from "../context.ts";
import { EXAMPLES_IN_RESULT } from "../job-reports.ts";
import { billsToCode, enterBills } from "./enter-bills.ts";
import { describeChange, mergeIntoStore } from "./merge-records.ts";
import { checkMaySync, mirrors } from "./sync-permission.ts";

/** The share of a sync that fetching takes. */
const FETCHED = 0.7;
/** A Congress's last laws are signed and recorded after it has ended. */
const AFTERMATH_DAYS = 90;

interface Syncing extends SyncSettings {
  readonly importer: string;
  readonly warn: Warn;
  readonly progress: Progress;
  readonly signal?: AbortSignal;
}

export async function syncIntoProject(context: Context, numbers: readonly number[], options: Syncing) {
  const reports: Omit<SyncReport, "folder">[] = [];
  for (const number of numbers) {
    const progress = (done: number) => options.progress((reports.length + done) / numbers.length);
    reports.push(await syncOne(context, number, { ...options, progress }));
  }
  return reports;
}

async function syncOne(context: Context, number: number, options: Syncing): Promise<Omit<SyncReport, "folder">> {
  const { store } = context;
  const { importer, warn, progress } = options;
  const id = String(number);
  const [earlier] = await store.congresses.get([id]);
  const { findings, validators, ...requests } = await fetchCongress(
    number,
    Object.fromEntries(earlier?.value.validators ?? []),
    {
      ...options,
      onProgress: (done) => progress(FETCHED * done),
    },
  );
  const merge = (known: Congress, warn: Warn) => assembleCongress(known, findings, { warn });
  const { congress, change } = await mergeIntoStore(store, number, merge, { warn });
  const entered = await enterBills(context, billsToCode(congress, findings, warn), {
    importer,
    progress: (done) => progress(FETCHED + (1 - FETCHED) * done),
  });
  for (const warning of [...entered.warnings, ...entered.problems.map(({ problem }) => problem)]) warn(warning);
  // A roster that was turned down may fit once the list of members has caught up with it.
  const kept = Object.entries(validators).filter(([url]) => change.seats > 0 || !url.endsWith(COMMITTEE_ROSTER));
  // Last, so that a run that is cut short fetches the same files again. A Congress that was removed meanwhile must too.
  const [current] = await store.congresses.get([id]);
  if (current && current.position === (earlier ?? current).position) {
    await store.congresses.swap([{ before: current, after: { ...current.value, validators: kept } }]);
  }
  const problems = findings.problems.filter((problem) => !requests.failures.includes(problem));
  return { ...change, ...leftOutOf({ problems, incomplete: findings.incomplete }, warn), ...requests };
}

/** The sitting Congress, and for its first months the one before, if the project has that. */
async function followed(store: Store): Promise<number[]> {
  const [lately, sitting] = [congressOn(today() - AFTERMATH_DAYS), congressOn(today())];
  return lately < sitting && (await getOne(store.congresses, String(lately))) ? [lately, sitting] : [sitting];
}

export async function runSync(context: Context, job: Job, progress: Progress): Promise<JobResult> {
  checkMaySync();
  const { congresses, force } = job.parameters as { congresses?: number[]; force?: boolean };
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const numbers = congresses ? [...new Set(congresses)] : await followed(context.store);
  const options = { ...mirrors(), force, importer: job.created_by, warn, progress };
  const reports = await syncIntoProject(context, numbers, options);
  const faults = reports.flatMap(({ failures, problems }) => [...failures, ...problems]);
  const hasNews = reports.some(({ fetched }) => fetched.length > 0);
  const trouble = faults.length > 0 ? [`Could not get ${counted(faults.length, "file")}. ${faults[0]}`] : [];
  return {
    outcome: faults.length > 0 ? "synced_in_part" : hasNews ? "synced" : "nothing_new",
    message: [...reports.map(describeChange), ...trouble].join(" "),
    details: {
      warnings,
      congresses: reports.map((report) => ({
        ...report,
        problems: report.problems.slice(0, EXAMPLES_IN_RESULT),
        incomplete: report.incomplete.slice(0, EXAMPLES_IN_RESULT),
      })),
    },
  };
}
