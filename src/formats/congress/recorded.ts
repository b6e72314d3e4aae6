// The library's public types reach these, so they must not name any of Node's.

/** What a Congress folder holds after a conversion or a sync. */
export interface FolderSummary {
  readonly congress: number;
  readonly folder: string;
  readonly bills: number;
  readonly new_bills: number;
  /** Bills whose own row changed. A new signature does not count. */
  readonly changed_bills: number;
  readonly signatures: number;
  readonly legislators: number;
  readonly seats: number;
}

/** What did not get in. */
export interface LeftOut {
  /** Records that are left for a later run. */
  readonly incomplete: readonly { readonly bill_id: string; readonly lacks: "title" | "sponsor" }[];
  /** For each file that could not be read, its name and its fault. */
  readonly problems: readonly string[];
}

export interface ConvertReport extends LeftOut {
  readonly congresses: readonly FolderSummary[];
}

export interface SyncReport extends FolderSummary, LeftOut {
  /** Addresses, by what came of asking for them. */
  readonly fetched: readonly string[];
  readonly unchanged: readonly string[];
  /** Why each of the others could not be had. The next run asks for them again. */
  readonly failures: readonly string[];
}

export interface SyncSettings {
  /** In place of `https://www.govinfo.gov`. */
  readonly govinfoUrl?: string;
  /** In place of `https://unitedstates.github.io/congress-legislators`. */
  readonly legislatorsUrl?: string;
  /** How long a server may stay silent, before its answer or in the middle of it. By default, 60. */
  readonly timeoutSeconds?: number;
  /** Further tries of a request that failed in passing. By default, 3. */
  readonly retries?: number;
  /** Fetch everything, changed or not. */
  readonly force?: boolean;
}
