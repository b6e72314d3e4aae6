import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";

const built = (path) => JSON.stringify(new URL(`../../dist/${path}`, import.meta.url));

test("the service's threads start from a script that Node was given as text", async () => {
  const script = `
    import { withContext } from ${built("app/context.js")};
    import { SHIPPED_MODEL } from ${built("app/models.js")};
    import { inThread } from ${built("app/threads/job-thread.js")};
    import { loadInThread } from ${built("app/threads/model-thread.js")};
    import { loadSampleCongress } from ${built("service/congress/sample-congress.js")};
    const settings = { dataFolder: process.argv[1] };
    const { synthetic } = await withContext(settings, ({ store }) => loadSampleCongress(store));
    const { outcome } = await inThread(settings)({ type: "rescore" }, new AbortController().signal, () => {});
    console.log(synthetic, outcome, (await loadInThread(SHIPPED_MODEL)).codebook.name);`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--input-type=module",
    "-e",
    script,
    scratchFolder(),
  ]);
  expect(stdout).toBe("true rescored pap-2014\n");
});
