import { InputError } from "../errors/input-error.ts";
import type { BackupEntry } from "../formats/backups/backup-file.ts";
import { COLLECTION_NAMES, type CollectionName } from "../store/collections.ts";
import { pagesOf, valuesOf } from "../store/documents.ts";
import type { Collection, Store } from "../store/store.ts";

/** The whole project as it is at one moment, while work on it goes on. It does not depend on the kind of store. */
export async function* backupEntries(store: Store): AsyncGenerator<BackupEntry> {
  await using snapshot = await store.snapshot();
  for (const collection of COLLECTION_NAMES) {
    for await (const page of pagesOf<unknown>(snapshot[collection])) yield { collection, values: valuesOf(page) };
  }
  for (const { name: blob, bytes } of await snapshot.blobs.list("")) {
    if (bytes === null) continue;
    for await (const part of snapshot.blobs.read(blob)) yield { blob, base64: Buffer.from(part).toString("base64") };
  }
}

/** Fills an empty store. */
export async function restoreEntries(store: Store, entries: AsyncIterable<BackupEntry>): Promise<void> {
  const rest = entries[Symbol.asyncIterator]();
  let next = await rest.next();
  async function* partsOf(blob: string): AsyncGenerator<Buffer> {
    for (; !next.done && "blob" in next.value && next.value.blob === blob; next = await rest.next()) {
      yield Buffer.from(next.value.base64, "base64");
    }
  }
  while (!next.done) {
    const entry = next.value;
    if ("blob" in entry) {
      await store.blobs.write(entry.blob, partsOf(entry.blob));
      continue;
    }
    if (!COLLECTION_NAMES.includes(entry.collection as CollectionName)) {
      throw new InputError("The backup holds a kind of record that this Hopper does not know. Upgrade Hopper.");
    }
    const collection: Collection<unknown> = store[entry.collection as CollectionName];
    [next] = await Promise.all([rest.next(), collection.swap(entry.values.map((after) => ({ after })))]);
  }
}
