import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { restore } from "../../src/app/service.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { projectPath } from "../support/hopper.ts";
import { EMBEDDED } from "../support/server-process.ts";
import { easyBills, startService } from "../support/service.ts";
import { settingsFor } from "../support/stores.ts";

// One small invented project, as version 1 stored it. These files are never written again.
const fixture = (name) => projectPath(`test/fixtures/${name}`);
const unpacked = (name) => gunzipSync(readFileSync(fixture(name)));
/** What the API said of it, by path. */
const RECORDED = JSON.parse(unpacked("project-1.json.gz").toString());

test.each([
  ["database", (folder) => writeFileSync(join(folder, "hopper.db"), unpacked("database-1.gz")), EMBEDDED],
  ["backup", (folder) => restore(settingsFor(folder), fixture("backup-1.gz")), {}],
])("a version 1 %s opens whole, and can be worked on", async (_kind, putInto, env) => {
  const folder = scratchFolder();
  await putInto(folder);
  const { admin, stranger } = await startService({ folder, model: null, settings: null, env });
  // The count for the last seven days is the one thing that time changes.
  for (const coder of RECORDED["/v1/quality/agreement"].coders) coder.titles_coded.last_7_days = expect.any(Number);
  for (const [path, reply] of Object.entries(RECORDED)) expect(await admin.get(path), path).toMatchObject(reply);
  await stranger.post("/auth/sign-in", { name: "first coder", password: "the fixture's password" });
  expect((await admin.next()).bill).not.toBeNull();
  expect((await admin.post("/v1/bills", { bills: easyBills(1) })).bills).toMatchObject([{ status: "accepted" }]);
});
