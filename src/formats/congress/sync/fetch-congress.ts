import { InputError } from "../../../errors/input-error.ts";
import { Unavailable } from "../../../errors/refusal.ts";
import { quoted } from "../../../errors/wording.ts";
import { congressOn, today } from "../../../network/days.ts";
import type { Findings } from "../findings.ts";
import { type ReadOptions, RecordReader } from "../record-reader.ts";
import type { SyncReport, SyncSettings } from "../recorded.ts";
import { MAX_DOCUMENT_MEGABYTES, MAX_HELD_ARCHIVE_MEGABYTES } from "../sources/limits.ts";
import { download, ServerDown, type Validators } from "./download.ts";

const BILL_TYPES = ["hr", "s", "hjres", "sjres", "hconres", "sconres", "hres", "sres"];
export const COMMITTEE_ROSTER = "committee-membership-current.json";
const ROSTERS = ["legislators-historical.json", "legislators-current.json"];
const LONGEST_TIMEOUT_SECONDS = 3600;

export type FetchOptions = SyncSettings & Pick<ReadOptions, "warn" | "signal" | "onProgress">;

export interface Fetched extends Pick<SyncReport, "fetched" | "unchanged" | "failures"> {
  /** Of the files that changed. */
  readonly findings: Findings;
  /** By address. Keep them only once the findings are stored, or a later run would pass over what was lost. */
  readonly validators: Record<string, Validators>;
}

/** Fetches and reads what has changed since `earlier`. One file's failure does not stop the others. */
export async function fetchCongress(
  congress: number,
  earlier: Readonly<Record<string, Validators>>,
  options: FetchOptions,
): Promise<Fetched> {
  checkRequest(congress, options);
  const govinfo = baseUrl(options.govinfoUrl ?? "https://www.govinfo.gov");
  const legislators = baseUrl(options.legislatorsUrl ?? "https://unitedstates.github.io/congress-legislators");
  const reader = new RecordReader({ ...options, congress });
  const result = { fetched: [] as string[], unchanged: [] as string[], failures: [] as string[] };
  const validators = { ...earlier };
  const zips = BILL_TYPES.map(
    (type) => `${govinfo}/bulkdata/BILLSTATUS/${congress}/${type}/BILLSTATUS-${congress}-${type}.zip`,
  );
  // The committee roster describes the sitting Congress and no other.
  const rosters = [...ROSTERS, ...(congress === congressOn(today()) ? [COMMITTEE_ROSTER] : [])];
  let done = 0;

  /** Gives the addresses at which there is no file. */
  async function fetchAll(urls: string[], megabytes: number): Promise<string[]> {
    const missing: string[] = [];
    for (const url of urls) {
      const report = (share: number) => options.onProgress?.((done + share) / (zips.length + rosters.length));
      try {
        const answer = await download(url, { ...options, megabytes, validators: options.force ? {} : earlier[url] });
        if (answer === "missing") missing.push(url);
        else if (answer === "unchanged") result.unchanged.push(url);
        else {
          const fault = await reader.read(answer.file, { isNamed: true, depth: 0, onProgress: report });
          if (fault) throw new Unavailable(fault.message);
          validators[url] = answer.validators;
          result.fetched.push(url);
        }
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        result.failures.push(error.message);
        if (error instanceof ServerDown) break;
      }
      report(1);
      done++;
    }
    return missing;
  }

  const missing = await fetchAll(zips, MAX_HELD_ARCHIVE_MEGABYTES);
  if (missing.length === zips.length)
    throw new InputError(`${govinfo} has no bill status files for Congress ${congress}.`);
  if (result.fetched.length + result.unchanged.length === 0) {
    throw new Unavailable(`Could not fetch Congress ${congress}. Try again later.\n  ${result.failures[0]}`);
  }
  // A type has no archive until its first measure is introduced.
  const lost = missing.filter((url) => url in earlier);
  const absent = missing.filter((url) => !(url in earlier)).map((url) => BILL_TYPES[zips.indexOf(url)]);
  if (absent.length > 0) options.warn(`Congress ${congress} has no archive yet for these types: ${absent.join(", ")}.`);
  lost.push(
    ...(await fetchAll(
      rosters.map((name) => `${legislators}/${name}`),
      MAX_DOCUMENT_MEGABYTES,
    )),
  );
  result.failures.push(...lost.map((url) => `${url}: the server has no such file.`));
  return { ...result, validators, findings: await reader.finish() };
}

function checkRequest(congress: number, { timeoutSeconds = 1, retries = 0 }: SyncSettings): void {
  const sitting = congressOn(today());
  if (!Number.isInteger(congress) || congress < 1 || congress > sitting) {
    throw new InputError(`Congress ${congress} has not met. The sitting Congress is ${sitting}.`);
  }
  if (!(timeoutSeconds > 0 && timeoutSeconds <= LONGEST_TIMEOUT_SECONDS)) {
    throw new InputError(`The time-out must be over 0 and at most ${LONGEST_TIMEOUT_SECONDS} seconds.`);
  }
  if (!Number.isInteger(retries) || retries < 0) throw new InputError("The number of retries must be a whole number.");
}

function baseUrl(text: string): string {
  if (/^https?:\/\/[^?#@]+$/.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
  const shown = quoted(text.replace(/\/\/.*@/, "//"));
  throw new InputError(`${shown} cannot be fetched from. Give an http or https address with no password or query.`);
}
