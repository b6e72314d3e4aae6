import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";
import { withToken } from "../support/api-client.ts";
import { parseCsv, projectPath } from "../support/hopper.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../support/server-process.ts";

const TITLE = "To expand Medicare coverage of telehealth services.";

/** It has no types of Node's, and checks the package's declarations too. */
const PROGRAM = `
import { loadLinkModel, loadPassageModel, loadTopicModel, type Prediction, runExperiment } from "bill-hopper";

const [bill]: Prediction[] = (await loadTopicModel()).classify(["${TITLE}"]);
// @ts-expect-error A code is a string.
export const wrong: number = bill.predicted_major;
await Promise.all([loadLinkModel(), loadPassageModel()]);
const options = { draws: 1, sizes: [5], out: "study", onWarning() {} };
const { files } = await runExperiment("learning-curve", "node_modules/bill-hopper/corpus/sample-titles.csv", options);
console.log(\`\${bill.predicted_major_name} \${files[0]}\`);
`;

const SERVICE_PROGRAM = `
import { readSettings, type Settings } from "bill-hopper/service";

export const settings: Settings = readSettings({ HOPPER_DATA: "project" });
`;

const run = (cwd, program, ...parameters) =>
  execFileSync(program, parameters, { cwd, env: environmentFor(""), encoding: "utf8", stdio: "pipe" });

/** The tracked files as they are now, in a repository of their own. */
function repository() {
  const folder = scratchFolder();
  for (const file of run(projectPath(""), "git", "ls-files", "-z").split("\0").filter(Boolean)) {
    cpSync(projectPath(file), join(folder, file));
  }
  run(folder, "git", "init");
  run(folder, "git", "add", "--all");
  run(folder, "git", "-c", "user.name=Hopper", "-c", "user.email=hopper@example.org", "commit", "--message", "All");
  return folder;
}

function packed() {
  const folder = repository();
  run(folder, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit");
  return join(folder, run(folder, "npm", "pack").trim().split("\n").at(-1));
}

test.each([
  ["npm pack", packed],
  ["a git URL", () => `git+file://${repository()}`],
])(
  "installed from %s, the command, the server with its pages and the typed library work",
  async (_, source) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    run(cwd, "npm", "install", "--no-audit", source());
    const hopper = join(cwd, "node_modules/.bin/hopper");
    expect(parseCsv(run(cwd, hopper, "classify", "--title", TITLE))).toMatchObject([
      { predicted_major_name: "Health" },
    ]);

    writeFileSync(join(cwd, "main.ts"), PROGRAM);
    writeFileSync(join(cwd, "service.ts"), SERVICE_PROGRAM);
    const flags = ["--strict", "--module", "nodenext", "--target", "es2025"];
    run(cwd, projectPath("node_modules/.bin/tsc"), ...flags, "main.ts", "service.ts");
    expect(run(cwd, process.execPath, "main.js")).toBe("Health study/learning-curve.html\n");

    const { url, stop } = await spawnServer(environmentFor(""), { program: hopper, parameters: ["serve"], cwd });
    onTestFinished(() => stop());
    const script = /<script type="module"[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())[1];
    for (const path of [script, "/docs", "/openapi.yaml"]) expect((await fetch(url + path)).status, path).toBe(200);
    const admin = withToken(url, ADMIN_TOKEN);
    expect(await admin.import(`title\n${TITLE}\n`)).toMatchObject({ state: "completed", result: { added: 1 } });
  },
  900_000,
);
