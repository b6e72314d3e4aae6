import { execFileSync, execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { scratchFolder } from "../formats/files/scratch.ts";
import { apiClient, withToken } from "../support/api-client.ts";
import { freePort } from "../support/database-servers.ts";
import { projectPath } from "../support/hopper.ts";
import { ADMIN_TOKEN, EMBEDDED, environmentFor, spawnServer } from "../support/server-process.ts";

// No container engine is needed, so the base images, the user and the volume are not put to the test.

const linesOf = (name) => readFileSync(projectPath(name), "utf8").replaceAll("\\\n", "").split("\n");

/** Carries out the Dockerfile's steps with a folder as each stage's root. Returns the last root, and what it declares. */
function buildInFolders() {
  const context = scratchFolder();
  for (const kept of linesOf(".dockerignore").filter((line) => line.startsWith("!"))) {
    cpSync(projectPath(kept.slice(1)), join(context, kept.slice(1)), { recursive: true });
  }
  const [roots, declared] = [[], {}];
  for (const [, instruction, rest] of linesOf("Dockerfile").map((line) => /^([A-Z]*) ?(.*)/.exec(line))) {
    if (instruction === "FROM") roots.push(scratchFolder());
    const root = roots.at(-1);
    const cwd = join(root, "app");
    declared[instruction] = rest;
    if (instruction === "WORKDIR")
      for (const path of [rest, "usr/local/bin"]) mkdirSync(join(root, path), { recursive: true });
    if (instruction === "RUN") {
      const command = rest.replace(/-[og] node /g, "").replaceAll(" /", ` ${root}/`);
      execSync(command, { cwd, stdio: "pipe", env: { ...process.env, NODE_ENV: undefined } });
    }
    if (instruction !== "COPY") continue;
    const [target, ...sources] = rest.replace("--from=build ", "").split(" ").reverse();
    for (const source of sources) {
      const to = join(cwd, target, target.endsWith("/") ? basename(source) : "");
      cpSync(join(rest.startsWith("--from") ? roots[0] : context, source), to, {
        recursive: true,
        verbatimSymlinks: true,
      });
    }
  }
  return { root: roots.at(-1), declared };
}

test("the image's steps give a server that passes its health check, on either kind of store", async () => {
  const { root, declared } = buildInFolders();
  expect([declared.USER, declared.ENV]).toEqual(["node", expect.stringContaining(`HOPPER_DATA=${declared.VOLUME}`)]);
  const [program, parameters] = [
    join(root, "usr/local/bin", ...JSON.parse(declared.ENTRYPOINT)),
    JSON.parse(declared.CMD),
  ];
  const [checker, ...check] = JSON.parse(declared.HEALTHCHECK.split("CMD ")[1]);
  for (const store of [EMBEDDED, {}]) {
    const env = environmentFor(join(root, declared.VOLUME), {
      ...store,
      NODE_ENV: "production",
      PORT: `${await freePort()}`,
    });
    expect(spawnSync(checker, check, { env }).status).toBe(1);
    const { url, stop } = await spawnServer(env, { program, parameters, cwd: join(root, "app") });
    onTestFinished(() => stop());
    expect(spawnSync(checker, check, { env }).status).toBe(0);
    expect(await apiClient(url).get("/sign-in")).toContain('<script type="module"');
    expect((await withToken(url, ADMIN_TOKEN).post("/v1/samples")).added).toBeGreaterThan(0);
    expect(await stop("SIGTERM")).toEqual([0, null]);
  }
}, 600_000);

test("the compose file is valid, has no default secret and publishes no database", () => {
  const parameters = ["--file", projectPath("compose.yaml"), "--env-file", "/dev/null", "config", "--format", "json"];
  const resolved = (secrets) =>
    JSON.parse(
      execFileSync("docker-compose", parameters, { env: { PATH: process.env.PATH, ...secrets }, stdio: "pipe" }),
    );
  expect(() => resolved({ MONGO_PASSWORD: "m" })).toThrow(/REDIS_PASSWORD/);
  expect(() => resolved({ REDIS_PASSWORD: "r" })).toThrow(/MONGO_PASSWORD/);
  const { services } = resolved({ MONGO_PASSWORD: "m", REDIS_PASSWORD: "r" });
  const published = Object.entries(services).map(([name, { ports = [] }]) => [name, ports.map((port) => port.host_ip)]);
  expect(Object.fromEntries(published)).toEqual({
    "api-1": ["127.0.0.1"],
    "api-2": ["127.0.0.1"],
    worker: [],
    mongo: [],
    redis: [],
  });
  expect(readSettings(services.worker.environment)).toMatchObject({
    mongoUri: expect.stringContaining(":m@mongo:"),
    redisUrl: expect.stringContaining(":r@redis:"),
    adminToken: undefined,
  });
});
