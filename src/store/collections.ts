import type { BillRecord } from "../coding/bill-record.ts";
import { inForce } from "../coding/coding.ts";
import type { PracticeSet } from "../coding/practice.ts";
import type { Rule } from "../coding/rules.ts";
import type { Suspect } from "../coding/suspects.ts";
import type { Task } from "../coding/task.ts";
import { billTerms, termsOf } from "../coding/terms.ts";
import type {
  Attempts,
  Credential,
  Job,
  ModelVersion,
  Project,
  ProjectCodebook,
  Release,
  StoredCongress,
  User,
} from "./records.ts";

/** How a kind of document is identified, and the terms that it can be found by. */
export interface Layout<T> {
  idOf(value: T): string;
  termsOf(value: T): string[];
}

/** The id of the only document in its collection. */
export const SOLE = "sole";

/** Names that differ only in case or spacing are one account. */
export function userId(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

const layout = <T>(idOf: Layout<T>["idOf"], terms: Layout<T>["termsOf"] = () => []) => ({ idOf, termsOf: terms });

export const LAYOUTS = {
  project: layout<Project>(() => SOLE),
  codebook: layout<ProjectCodebook>(() => SOLE),
  users: layout<User>(({ name }) => userId(name)),
  credentials: layout<Credential>(
    ({ hash }) => hash,
    ({ kind, user }) => termsOf({ kind, user }),
  ),
  attempts: layout<Attempts>(({ key }) => key),
  models: layout<ModelVersion>(({ version }) => version),
  jobs: layout<Job>(
    ({ id }) => id,
    ({ type, state }) => termsOf({ type, state }),
  ),
  tasks: layout<Task>(
    ({ title_key }) => title_key,
    ({ lease, copied, codings }) => [
      ...termsOf({ holder: lease?.coder, copied }),
      ...inForce(codings).flatMap(({ coder, at, purpose }) =>
        termsOf({ coder, day: `${at.slice(0, 10)} ${coder}`, coded_twice: purpose === "second" || null }),
      ),
    ],
  ),
  rules: layout<Rule>(
    ({ id }) => id,
    ({ withdrawn_at }) => termsOf({ active: withdrawn_at === null }),
  ),
  practice: layout<PracticeSet>(
    ({ id }) => id,
    ({ coder }) => termsOf({ coder }),
  ),
  suspects: layout<Suspect>(
    ({ title_key }) => title_key,
    ({ title_key }) => termsOf({ title_key }),
  ),
  releases: layout<Release>(({ name }) => name.toLowerCase()),
  congresses: layout<StoredCongress>(({ congress }) => String(congress)),
  bills: layout<BillRecord>(({ bill_id }) => bill_id, billTerms),
};

export type CollectionName = keyof typeof LAYOUTS;
export type ValueIn<Name extends CollectionName> = (typeof LAYOUTS)[Name] extends Layout<infer T> ? T : never;
export const COLLECTION_NAMES = Object.keys(LAYOUTS) as CollectionName[];
