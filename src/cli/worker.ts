import { readSettings } from "../app/settings.ts";
import { placeOf } from "../app/stores.ts";
import { startWorker } from "../app/worker.ts";
import { print } from "./terminal.ts";

export async function runWorker(): Promise<void> {
  const settings = readSettings();
  const { close } = await startWorker(settings);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, close);
  await print(`Hopper is running the jobs of the project in ${placeOf(settings).place}`);
}
