import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { apiClient, withToken } from "../support/api-client.ts";
import { hopper, projectPath } from "../support/hopper.ts";
import { ADMIN_TOKEN, environmentFor, spawnServer } from "../support/server-process.ts";

async function start(env, options?) {
  const server = await spawnServer(env, options);
  onTestFinished(() => server.stop());
  return server;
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
  const env = environmentFor("", { HOPPER_ADMIN_TOKEN: "" });
  const { command, url, signInLink } = await start(env, { program: "npm", parameters: ["start"], cwd });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(topicFrom(command, env)).toBe("Health");
  expect((await fetch(`${url}/v1/classify`, { method: "POST" })).status).toBe(401);
  expect(await (await fetch(signInLink)).text()).toMatch(/<script type="module"/);
  expect(statSync(join(cwd, "hopper-data")).mode & 0o777).toBe(0o700);
}, 600_000);

test("the log is JSON with no secrets, and a token that the operator set is not printed", async () => {
  const env = environmentFor(scratchFolder(), { HOPPER_LOG_LEVEL: "debug" });
  const { printed, command, url, signInLink, log, stop } = await start(env);
  expect(topicFrom(command, env)).toBe("Health");
  const [password, secret] = ["a password to keep", signInLink.split("#")[1]];
  const signedIn = await apiClient(url).send("post", "/auth/use-link", { secret, name: "Ann", password });
  const cookie = signedIn.headers.get("set-cookie").split(";")[0];
  const { token } = await apiClient(url, { cookie }).post("/v1/users", { name: "script", role: "client" });
  await withToken(url, token).send("get", `/v1/bills?token=${token}`);
  await apiClient(url).send("post", "/auth/sign-in", `{"password": "${password}"`, {
    "content-type": "application/json",
  });
  await stop("SIGTERM");
  const lines = log()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ path: "/v1/users", status: 200, user: "Ann", level: "info" }));
  expect([ADMIN_TOKEN, password, secret, token, cookie.split("=")[1]].filter((each) => log().includes(each))).toEqual(
    [],
  );
  expect(printed).not.toContain(ADMIN_TOKEN);
});

test("SIGTERM lets a request that is under way finish, and exits cleanly", async () => {
  const { url, stop } = await start(environmentFor(scratchFolder()));
  const headers = {
    authorization: `Bearer ${ADMIN_TOKEN}`,
    "content-type": "application/json",
    expect: "100-continue",
  };
  const posting = request(`${url}/v1/bills`, { method: "POST", headers });
  await once(posting, "continue");
  const stopping = stop("SIGTERM");
  await expect
    .poll(
      () =>
        fetch(`${url}/healthz`).then(
          () => "open",
          () => "closed",
        ),
      { timeout: 4000 },
    )
    .toBe("closed");
  const [response] = await once(posting.end('{"bills": [{"bill_id": "a", "title": "To fund vaccines."}]}'), "response");
  expect(await json(response)).toMatchObject({ added: 1 });
  expect(await stopping).toEqual([0, null]);
});

test("a server that cannot use a setting, its port or its folder says so in one line", async () => {
  const env = environmentFor(scratchFolder());
  const file = scratchFile("file", "");
  for (const [more, line] of [
    [{ PORT: "eighty" }, 'PORT must be a number from 0 to 65535, not "eighty"'],
    [{ PORT: new URL((await start(env)).url).port }, "the port is taken"],
    [{ HOPPER_PUBLIC_URL: "hopper.test" }, "HOPPER_PUBLIC_URL must be an address"],
    [{ REDIS_URL: "redis://127.0.0.1:1" }, "REDIS_URL needs MONGODB_URI"],
    [{ MONGODB_URI: "localhost/hopper" }, "MONGODB_URI must be an address"],
    [{ HOPPER_DATA: file }, "this is a file. Check HOPPER_DATA"],
    [{ HOPPER_DATA: join(file, "data") }, "Cannot write to the data folder"],
  ]) {
    const { status, stderr } = hopper(["serve"], { env: { ...env, ...more } });
    expect([status, stderr.split("\n").length, stderr]).toEqual([2, 2, expect.stringContaining(line)]);
  }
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
  run(`"${projectPath("node_modules/.bin/tsc")}" --strict --module nodenext --target es2025 use.ts`);
  expect(run("node use.js")).toBe("3\n");
  expect(run('npx hopper classify --title "To expand Medicare coverage in rural hospitals"')).toContain(",3,Health,");
  writeFileSync(
    join(cwd, "serve.ts"),
    `import { readSettings, startServer } from "bill-hopper/service";
     const server = await startServer(readSettings({ PORT: "0", HOPPER_LOG_LEVEL: "silent" }));
     for (const path of ["/sign-in", "/docs/swagger-ui.css"]) console.log((await fetch(server.url + path)).status);
     await server.close();`,
  );
  run(`"${projectPath("node_modules/.bin/tsc")}" --strict --skipLibCheck --module nodenext --target es2025 serve.ts`);
  expect(run("node serve.js")).toBe("200\n200\n");
}, 600_000);
