import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { quoted } from "../../errors/wording.ts";
import type { NamedBytes } from "../../formats/files/file-source.ts";
import { zipChunks } from "../../formats/files/zip.ts";
import { enqueue } from "../../jobs/job-records.ts";
import { allOf, getOne } from "../../store/documents.ts";
import type { Job, Release } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { hasSamples } from "../bills/samples.ts";
import type { Context } from "../context.ts";
import { FOLDERS } from "../stored-files.ts";

/** It names a file and stands in an address. */
const RELEASE_NAME = /^[a-z0-9](?:[a-z0-9._-]{0,62}[a-z0-9])?$/i;

export interface ReleaseRequest {
  readonly name: string;
  /** By default, every bill. */
  readonly congress?: number;
  readonly note?: string;
}

export async function checkReleasable(context: Context, { name, congress }: ReleaseRequest): Promise<void> {
  const { store } = context;
  if (!RELEASE_NAME.test(name)) {
    throw invalid("name", "give up to 64 letters, digits, dots, dashes or underscores, such as 2030-spring or v1.2.");
  }
  if (await getOne(store.releases, name.toLowerCase())) throw nameTaken(name);
  if ((await store.bills.count(filterTerms({ congress }), 1)) === 0) {
    throw new Refusal("conflict", `There is no bill${congress ? ` of Congress ${congress}` : ""} to release.`);
  }
  if (congress === undefined && (await hasSamples(context))) {
    throw new Refusal("conflict", "The project holds the invented sample bills. Remove them before making a release.");
  }
}

export function nameTaken(name: string): Refusal {
  return new Refusal(
    "conflict",
    `There is a release named ${quoted(name)}, and it never changes. Choose another name.`,
  );
}

export async function startRelease(context: Context, request: ReleaseRequest, { name }: Person): Promise<Job> {
  await checkReleasable(context, request);
  return enqueue(context, { type: "release", parameters: { ...request }, created_by: name });
}

export async function listReleases({ releases }: Store): Promise<Release[]> {
  return (await allOf(releases)).reverse();
}

export async function findRelease({ releases }: Store, name: string): Promise<Release> {
  const release = await getOne(releases, name.toLowerCase());
  if (!release) throw new Refusal("not_found", `There is no release named ${quoted(name)}.`);
  return release;
}

/** Files are stored gzipped, under the id of the attempt that wrote them. */
export const blobOf = (id: string, file: string) => `${FOLDERS.release}${id}/${file}.gz`;

export function releaseFile({ blobs }: Store, { id, files }: Release, name: string): NamedBytes {
  const file = files.find((each) => each.name === name);
  if (!file) throw new Refusal("not_found", `The release has no file ${quoted(name)}.`);
  async function* open(): AsyncGenerator<Uint8Array> {
    yield* pipeline(blobs.read(blobOf(id, name)), createGunzip(), () => {});
  }
  return { name, bytes: file.bytes, open };
}

export function releaseArchive(store: Store, release: Release): AsyncIterable<Uint8Array> {
  const files = release.files.map(({ name }) => [`${release.name}/${name}`, releaseFile(store, release, name).open()]);
  return zipChunks(Object.fromEntries(files), new Date(release.created_at));
}
