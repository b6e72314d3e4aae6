import { warnerOf } from "../app/reporting.ts";
import { startServer } from "../app/server.ts";
import { readSettings } from "../app/settings.ts";
import { placeOf } from "../app/stores.ts";
import { print } from "./terminal.ts";

const EXAMPLE = JSON.stringify({ titles: ["To expand Medicare coverage of telehealth services in rural hospitals."] });

export async function runServe(options: { model?: string }): Promise<void> {
  const settings = readSettings();
  const { url, trialToken, signInLink, warning, close } = await startServer(settings, options.model);
  if (warning) warnerOf({})(warning);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, close);
  // A token that the operator chose is a lasting secret, and stays out of the output.
  const token = trialToken ?? "$HOPPER_ADMIN_TOKEN";
  await print(
    [
      `Hopper is listening on ${url} and keeps its data in ${placeOf(settings).place}`,
      ...(settings.redisUrl ? [`Jobs wait until \`hopper worker\` runs. ${url}/admin/queues shows them.`] : []),
      "",
      ...(signInLink ? ["Make the first admin's account at this link, which works once:", signInLink, ""] : []),
      `Try the API, which ${url}/docs describes${trialToken ? ". This token can only classify, and lasts until the server stops" : ""}:`,
      `curl ${url}/v1/classify -H "Authorization: Bearer ${token}" -H "Content-Type: application/json" -d '${EXAMPLE}'`,
      "",
    ].join("\n"),
  );
}
