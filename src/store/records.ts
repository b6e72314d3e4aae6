import type { AuditEstimate } from "../coding/audit-estimate.ts";
import type { Source } from "../coding/bill-record.ts";
import type { Sampling } from "../coding/draws.ts";
import type { Person } from "../coding/people.ts";
import type { Validators } from "../formats/congress/sync/download.ts";
import type { Codebook } from "../topics/codebooks/codebook.ts";
import type { TrainingRecord } from "../topics/parameters.ts";
import type { Comparison } from "../topics/retraining/outcome.ts";

// What is stored beside bills and tasks. A change to any of these shapes needs a migration.

export interface User extends Person {
  readonly active: boolean;
  readonly password_hash: string | null;
  readonly created_at: string;
}

/** Only a secret's hash is kept. */
export interface Credential {
  readonly hash: string;
  readonly kind: "token" | "session" | "link";
  /** Null for the link that makes the first admin. */
  readonly user: string | null;
  readonly label: string | null;
  readonly created_at: string;
  readonly expires_at: string | null;
}

/** Sign-in attempts for one name or from one address. */
export interface Attempts {
  readonly key: string;
  readonly count: number;
  readonly expires_at: string;
}

export interface Schedule {
  readonly cron: string;
  readonly timezone: string;
}

export interface Project extends Sampling {
  readonly lease_minutes: number;
  readonly code_subtopics: boolean;
  readonly bills_per_hour: number;
  /** Null leaves it to the live model. */
  readonly target_accuracy: number | null;
  /** Replaces the thresholds of the models of one family, which share a calibration. */
  readonly threshold: { readonly value: number; readonly family: string; readonly set_by: string } | null;
  /** Whether the schedule recalibrates the threshold after it retrains. */
  readonly recalibrate: boolean;
  readonly retrain_schedule: Schedule | null;
  readonly next_retrain_at: string | null;
  /** Absent until an admin first sets it. */
  readonly sync_schedule?: Schedule | null;
  readonly next_sync_at?: string | null;
  /** The models that were made live and not rolled back, in order. The last is live. */
  readonly live_versions: readonly string[];
  /** `digest` is of the human codes that it had. */
  readonly last_retraining: { readonly job: string; readonly digest: string; readonly outcome: string } | null;
}

export type ProjectCodebook = Codebook & { readonly name: string };

export const MODEL_ORIGINS = ["shipped", "uploaded", "adapted", "afresh"] as const;
export const MODEL_EVENTS = ["added", "promoted", "rejected", "rolled_back"] as const;

export interface ModelEvent {
  readonly event: (typeof MODEL_EVENTS)[number];
  readonly reason: string;
  readonly by: string;
  readonly at: string;
}

export interface ModelVersion {
  /** Made from the file's checksum, so one model has one version in every project. */
  readonly version: string;
  readonly origin: (typeof MODEL_ORIGINS)[number];
  /** The uploaded model that retraining goes on from while this one is live. Null for the shipped one. */
  readonly base_version: string | null;
  readonly training: TrainingRecord;
  readonly scores: (Comparison & { readonly against: string | null }) | null;
  readonly history: readonly ModelEvent[];
}

export const JOB_TYPES = [
  "import",
  "retrain",
  "rescore",
  "preview_recode",
  "recode",
  "recalibrate",
  "apply_rule",
  "find_miscoded",
  "evaluate",
  "release",
  "sync",
] as const;
export type JobType = (typeof JOB_TYPES)[number];
export const JOB_STATES = ["queued", "running", "completed", "failed", "cancelled"] as const;

export interface JobResult {
  readonly outcome: string;
  readonly message: string;
  readonly details: Readonly<Record<string, unknown>>;
}

export interface Job {
  readonly id: string;
  readonly type: JobType;
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly state: (typeof JOB_STATES)[number];
  readonly progress: number;
  /** How often it was started, and how often that ended in an error. The rest were cut short by a stop or a crash. */
  readonly attempts: number;
  readonly failures: number;
  readonly retry_at: string | null;
  readonly cancel_requested: boolean;
  /** What an attempt wrote down for the next one. */
  readonly checkpoint: unknown;
  readonly result: JobResult | null;
  readonly error: string | null;
  readonly created_by: string;
  readonly created_at: string;
  readonly started_at: string | null;
  readonly finished_at: string | null;
}

/** `coded` and `uncoded` gained or lost a code. `amended` kept theirs under another status, source or title. */
export const CHANGE_KINDS = ["added", "removed", "coded", "uncoded", "recoded", "amended"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface ReleaseFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** Written once, and never changed or removed. */
export interface Release {
  readonly name: string;
  /** Names its stored files. */
  readonly id: string;
  /** Null if the command made it. */
  readonly job: string | null;
  readonly congress: number | null;
  readonly note: string | null;
  readonly created_by: string;
  readonly created_at: string;
  readonly hopper_version: string;
  readonly codebook: string;
  readonly bills: number;
  readonly uncoded: number;
  readonly not_codable: number;
  readonly in_other_codebook: number;
  /** Of the bills that have a code. */
  readonly by_source: Readonly<Record<Source, number>>;
  /** The models behind the machine's codes, and how many of those a later model changed. */
  readonly models: readonly { readonly version: string; readonly bills: number }[];
  readonly recoded: number;
  /** `unsampled` are the machine's codes that had no chance of an audit. */
  readonly audit: Omit<AuditEstimate, "alarm"> & { readonly pending: number; readonly unsampled: number };
  readonly previous: ({ readonly name: string } & Readonly<Record<ChangeKind, number>>) | null;
  readonly methods: string;
  /** The first is the table of bills. */
  readonly files: readonly ReleaseFile[];
}

export interface CongressContents {
  readonly congress: number;
  readonly synthetic: boolean;
  readonly bills: number;
  readonly signatures: number;
  readonly legislators: number;
  readonly seats: number;
  readonly latest_date: string | null;
  readonly has_dated_bills: boolean;
  readonly has_dated_signatures: boolean;
}

export interface StoredCongress extends CongressContents {
  /** Names the stored file of its records, and is new each time that they change. */
  readonly revision: string;
  /** For each address that a sync has stored, what lets the server say that the file is unchanged. */
  readonly validators: readonly (readonly [url: string, validators: Validators])[];
  readonly updated_at: string;
}
