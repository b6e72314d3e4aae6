import { loadTopicModel } from "../app/models.ts";
import { warnerOf } from "../app/reporting.ts";
import { startServer } from "../app/server.ts";
import { readSettings } from "../app/settings.ts";
import { print } from "./terminal.ts";

const EXAMPLE = JSON.stringify({ titles: ["To expand Medicare coverage of telehealth services in rural hospitals."] });

export async function runServe(options: { model?: string }): Promise<void> {
  const settings = readSettings(process.env);
  const model = await loadTopicModel(options.model);
  const { warning } = model.acceptance();
  if (warning) warnerOf({})(warning);
  const { url, token, close } = await startServer(model, settings);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  // A token that the operator chose is a lasting secret, and stays out of logs.
  const shown = settings.adminToken ? "$HOPPER_ADMIN_TOKEN" : token;
  await print(
    [
      `Hopper is listening on ${url}. Try it:`,
      "",
      `curl ${url}/v1/classify -H "Authorization: Bearer ${shown}" -H "Content-Type: application/json" -d '${EXAMPLE}'`,
      "",
      ...(settings.adminToken ? [] : ["This token lasts until the server stops. Set HOPPER_ADMIN_TOKEN to keep one."]),
    ].join("\n"),
  );
}
