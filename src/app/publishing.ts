import { join } from "node:path";
import { writeFileAtomically } from "../formats/files/atomic-file.ts";
import { makeEmptyFolder } from "../formats/files/folder.ts";
import { COMMAND_LINE } from "../service/accounts/users.ts";
import { makeRelease } from "../service/releases/make-release.ts";
import { findRelease, listReleases, type ReleaseRequest, releaseFile } from "../service/releases/releases.ts";
import { type SharesQuery, type TopicShares, topicShares } from "../service/shares.ts";
import type { Release } from "../store/records.ts";
import { type StoreSettings, withExistingProject } from "./context.ts";
import type { Reporting } from "./reporting.ts";

export function projectShares(settings: StoreSettings, query: SharesQuery = {}): Promise<TopicShares> {
  return withExistingProject(settings, ({ store }) => topicShares(store, query));
}

export function createRelease(settings: StoreSettings, request: ReleaseRequest & Reporting): Promise<Release> {
  const making = { job: null, created_by: COMMAND_LINE.name, progress: request.onProgress ?? (() => {}) };
  return withExistingProject(settings, (context) => makeRelease(context, request, making));
}

/** Newest first. */
export function projectReleases(settings: StoreSettings): Promise<Release[]> {
  return withExistingProject(settings, ({ store }) => listReleases(store));
}

/** Writes a release's files into a folder. */
export function saveRelease(settings: StoreSettings, name: string, folder: string): Promise<Release> {
  return withExistingProject(settings, async ({ store }) => {
    const release = await findRelease(store, name);
    await makeEmptyFolder(folder);
    for (const file of release.files) {
      await writeFileAtomically(join(folder, file.name), releaseFile(store, release, file.name).open());
    }
    return release;
  });
}
