import { fork } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";
import { SKIPPING_CLOCK } from "./clock.ts";

const idle = { server: [], worker: [] };
afterAll(() => {
  for (const child of Object.values(idle).flat()) child.kill("SIGKILL");
});

const newHost = () =>
  fork(new URL("host-process.js", import.meta.url), { env: { ...process.env, ...SKIPPING_CLOCK }, execArgv: [] });

/** A server or a worker in a process that the next test will use again. */
export async function hosted(role, env, model?) {
  const child = idle[role].pop() ?? newHost();
  const ask = async (message) => (await Promise.all([once(child, "message"), child.send(message)]))[0][0];
  // As in the test's own process, what is no part of the settings is read from the test's environment.
  const running = await ask({ role, env, model, variables: process.env });
  let stopping: Promise<number>;
  return { ...running, stop: () => (stopping ??= ask({}).then(() => idle[role].push(child))) };
}
