import { Refusal } from "../errors/refusal.ts";
import type { NamedBytes } from "../formats/files/file-source.ts";
import type { Store } from "../store/store.ts";

/** Where the store keeps files. The rest of a name starts with a version, a revision, or a job's or a release's id. */
export const FOLDERS = {
  model: "models/",
  upload: "uploads/",
  report: "reports/",
  evaluation: "evaluations/",
  release: "releases/",
  congress: "congresses/",
};

export async function storedSize({ blobs }: Store, blob: string): Promise<number | null> {
  return (await blobs.list(blob)).find(({ name }) => name === blob)?.bytes ?? null;
}

/** `name` is what to call the file in messages. */
export async function storedFile(store: Store, blob: string, name: string): Promise<NamedBytes> {
  const bytes = await storedSize(store, blob);
  if (bytes === null) throw new Refusal("not_found", `There is no stored file for ${name}.`);
  return { name, bytes, open: () => store.blobs.read(blob) };
}
