import { readSettings, startServer, startWorker } from "../../dist/app/service.js";

// Runs a server or a worker for one test after another. Loading Hopper anew for each would double the suite's time.
let running;

process.on("disconnect", () => process.exit());
process.on("message", async ({ role, env, model, variables }) => {
  await running?.close();
  for (const name in process.env) if (name.startsWith("HOPPER_")) delete process.env[name];
  Object.assign(process.env, variables);
  running = role && (await (role === "server" ? startServer : startWorker)(readSettings(env), model ?? undefined));
  process.send({ ...running });
});
