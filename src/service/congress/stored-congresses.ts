import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { Refusal } from "../../errors/refusal.ts";
import { quoted } from "../../errors/wording.ts";
import { allOf, getOne, updateMany } from "../../store/documents.ts";
import type { StoredCongress } from "../../store/records.ts";
import type { Store, Stored } from "../../store/store.ts";
import { now } from "../context.ts";
import { FOLDERS } from "../stored-files.ts";
import type { Packed } from "./packing.ts";

/** Newest first, and invented ones last. */
export async function listCongresses(store: Store): Promise<StoredCongress[]> {
  const all = await allOf(store.congresses);
  return all.sort((a, b) => Number(a.synthetic) - Number(b.synthetic) || b.congress - a.congress);
}

function existing(stored: StoredCongress | undefined, id: string): StoredCongress {
  if (stored) return stored;
  throw new Refusal("not_found", `This project has no records of Congress ${quoted(id)}. Import or sync them.`);
}

export async function findCongress(store: Store, id: string): Promise<StoredCongress> {
  return existing(await getOne(store.congresses, id), id);
}

/** Null if the Congress has been replaced or removed since `stored` was read. */
export async function bytesOf(store: Store, stored: StoredCongress): Promise<Uint8Array | null> {
  const [read] = await Promise.allSettled([buffer(store.blobs.read(FOLDERS.congress + stored.revision))]);
  if ((await getOne(store.congresses, String(stored.congress)))?.revision !== stored.revision) return null;
  if (read.status === "rejected") throw read.reason;
  return read.value;
}

/** The file is whole before one swap makes it the Congress's. False if someone else changed the Congress first. */
export async function replaceCongress(
  store: Store,
  before: Stored<StoredCongress> | undefined,
  { contents, bytes }: Packed,
): Promise<boolean> {
  const revision = randomUUID();
  await store.blobs.write(FOLDERS.congress + revision, [bytes]);
  const after = { ...contents, revision, validators: before?.value.validators ?? [], updated_at: now() };
  const [isMade] = await store.congresses.swap([{ before, after }]);
  const spent = isMade ? before?.value.revision : revision;
  if (spent) await store.blobs.remove(FOLDERS.congress + spent);
  return isMade;
}

/** The bills that the records brought into the project stay, with their codes. */
export async function removeCongress(store: Store, id: string): Promise<void> {
  const [{ before }] = await updateMany(store.congresses, [id], () => undefined);
  await store.blobs.remove(FOLDERS.congress + existing(before, id).revision);
}
