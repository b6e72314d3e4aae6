import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../formats/files/scratch.ts";
import { hopper, MAIN, projectPath } from "../support/hopper.ts";

const ENVIRONMENT = { ...process.env, HOST: "", PORT: "0", HOPPER_ADMIN_TOKEN: "" };

/** Starts a server, and waits for the request that it prints. */
async function start(program, parameters, options) {
  const child = spawn(program, parameters, { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid, "SIGKILL")));
  let printed = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const curl = /^(curl (\S+)\/v1.*)\n/m.exec(printed);
    if (curl) return { child, printed, command: curl[1], url: curl[2] };
  }
  throw new Error(`The server stopped after printing: ${printed}`);
}

const topicFrom = (command, env) =>
  JSON.parse(execSync(command, { env, stdio: "pipe" }).toString()).results[0].predicted_major_name;

test("in a fresh copy, npm start installs, builds, serves on loopback and prints a request that works", async () => {
  const cwd = scratchFolder();
  const files = execFileSync("git", ["ls-files", "-z"], { cwd: projectPath("") })
    .toString()
    .split("\0")
    .filter(Boolean);
  for (const file of files) cpSync(projectPath(file), join(cwd, file));
  const { command, url } = await start("npm", ["start"], { cwd, env: ENVIRONMENT });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(topicFrom(command, ENVIRONMENT)).toBe("Health");
  expect((await fetch(`${url}/v1/classify`, { method: "POST" })).status).toBe(401);
}, 600_000);

test("a token that the operator set works and is not printed, and SIGTERM stops the server cleanly", async () => {
  const env = { ...ENVIRONMENT, HOPPER_ADMIN_TOKEN: "a-lasting-secret" };
  const { child, printed, command, url } = await start(process.execPath, [MAIN, "serve"], { env });
  expect(printed).not.toContain("a-lasting-secret");
  expect(topicFrom(command, env)).toBe("Health");

  const second = hopper(["serve"], { env: { ...env, PORT: new URL(url).port } });
  expect(second).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Error: .*the port is taken.*\n$/) });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a bad setting stops the start with one line", () => {
  const { status, stderr } = hopper(["serve"], { env: { ...ENVIRONMENT, PORT: "eighty" } });
  expect([status, stderr]).toEqual([2, 'Error: PORT must be a number from 0 to 65535, not "eighty".\n']);
});

test("the packed package gives the command and the typed library", () => {
  const cwd = join(scratchFolder(), "user");
  const run = (command) => execSync(command, { cwd, stdio: "pipe" }).toString();
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const [{ filename }] = JSON.parse(run(`npm pack "${projectPath("")}" --ignore-scripts --json`));
  run(`npm install ./${filename} --no-audit --no-fund`);
  writeFileSync(
    join(cwd, "use.ts"),
    `import { loadTopicModel, type Prediction } from "bill-hopper";
     const results: Prediction[] = (await loadTopicModel()).classify(["To expand Medicare coverage in rural hospitals"]);
     // @ts-expect-error A code is a string.
     const code: number = results[0].predicted_major;
     console.log(code);`,
  );
  run(`"${projectPath("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 use.ts`);
  expect(run("node use.js")).toBe("3\n");
  expect(run('npx hopper classify --title "To expand Medicare coverage in rural hospitals"')).toContain(",3,Health,");
}, 600_000);
