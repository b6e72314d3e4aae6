import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Unavailable } from "../../../errors/refusal.ts";
import type { NamedBytes } from "../../files/file-source.ts";
import { MEGABYTE } from "../../tables/limits.ts";
import type { SyncSettings } from "../recorded.ts";

/** What lets a server say that a file has not changed. */
export interface Validators {
  readonly etag?: string;
  readonly last_modified?: string;
}

export interface DownloadOptions extends Pick<SyncSettings, "timeoutSeconds" | "retries"> {
  readonly megabytes: number;
  readonly validators?: Validators;
  readonly signal?: AbortSignal;
}

export type Download = "unchanged" | "missing" | { readonly file: NamedBytes; readonly validators: Validators };

const FIRST_WAIT_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 120;
/** A body that trickles is never silent, so a whole request gets this many time-outs. */
const TIMEOUTS_A_REQUEST = 30;
const PASSING_STATUSES = [408, 425, 429, 500, 502, 503, 504];

/** The server cannot be reached or asks for a long rest, so its other files are not worth asking for now. */
export class ServerDown extends Unavailable {}

/** A failure that may be gone at the next try. */
class Setback extends Error {
  readonly details: { readonly waitSeconds?: number; readonly isAnswered: boolean };

  constructor(message: string, details: Setback["details"]) {
    super(message);
    this.details = details;
  }
}

/** Fetches a file into memory, unless it is unchanged. Throws `Unavailable` once it has given up. */
export async function download(url: string, options: DownloadOptions): Promise<Download> {
  const { retries = 3, signal } = options;
  for (let attempt = 0; ; attempt++) {
    try {
      return await request(url, options);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Setback)) throw error;
      const { waitSeconds = Math.min(FIRST_WAIT_SECONDS * 2 ** attempt, LONGEST_WAIT_SECONDS), isAnswered } =
        error.details;
      if (waitSeconds > LONGEST_WAIT_SECONDS) {
        throw new ServerDown(`${url}: ${error.message}, and asks to be left for ${Math.ceil(waitSeconds)} seconds.`);
      }
      if (attempt >= retries) throw new (isAnswered ? Unavailable : ServerDown)(`${url}: ${error.message}.`);
      await sleep(1000 * waitSeconds, undefined, { signal });
    }
  }
}

async function request(url: string, options: DownloadOptions): Promise<Download> {
  const { timeoutSeconds = 60, validators = {}, megabytes, signal } = options;
  const controller = new AbortController();
  const giveUp = (why: string, seconds: number) => setTimeout(() => controller.abort(new Error(why)), 1000 * seconds);
  const silence = giveUp(`nothing came for ${timeoutSeconds} seconds`, timeoutSeconds);
  const deadline = giveUp("the download is too slow", TIMEOUTS_A_REQUEST * timeoutSeconds);
  let isAnswered = false;
  try {
    const conditions = {
      ...(validators.etag && { "if-none-match": validators.etag }),
      ...(validators.last_modified && { "if-modified-since": validators.last_modified }),
    };
    // fetch would add `no-cache` to a conditional request, and some servers then send the whole file.
    const headers = { "user-agent": "bill-hopper", accept: "*/*", "cache-control": "max-age=0", ...conditions };
    const response = await fetch(url, { headers, signal: AbortSignal.any([controller.signal, signal ?? []].flat()) });
    const { status } = response;
    isAnswered = status !== 429;
    if (status === 304 && Object.keys(conditions).length > 0) return "unchanged";
    if (status === 404) return "missing";
    if (PASSING_STATUSES.includes(status)) {
      throw new Setback(`the server answered ${status}`, { isAnswered, waitSeconds: retryAfter(response) });
    }
    if (status !== 200) throw new Unavailable(`${url}: the server answered ${status}.`);
    const checkSize = (bytes: number) => {
      if (bytes > megabytes * MEGABYTE) throw new Unavailable(`${url}: the file is over the limit of ${megabytes} MB.`);
    };
    checkSize(Number(response.headers.get("content-length")));
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      silence.refresh();
      bytes += chunk.length;
      checkSize(bytes);
      chunks.push(chunk);
    }
    const [etag, last_modified] = ["etag", "last-modified"].map((name) => response.headers.get(name) ?? undefined);
    return { file: { name: url, bytes, open: () => Readable.from(chunks) }, validators: { etag, last_modified } };
  } catch (error) {
    if (error instanceof Setback || error instanceof Unavailable) throw error;
    const { message, cause } = error as Error;
    throw new Setback((cause instanceof Error && cause.message) || message, { isAnswered });
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    // Frees the connection of a body that was not read.
    controller.abort();
  }
}

/** The header holds either seconds or a date. */
function retryAfter({ headers }: Response): number | undefined {
  const text = headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
