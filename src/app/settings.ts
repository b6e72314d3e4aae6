import { InputError } from "../errors/input-error.ts";
import { quoted } from "../errors/warnings.ts";

export interface Settings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** When absent, the server makes one up for this run. */
  readonly adminToken: string | undefined;
}

/** An empty variable counts as unset. */
export function readSettings({ HOST, PORT, HOPPER_ADMIN_TOKEN }: NodeJS.ProcessEnv): Settings {
  const port = PORT?.trim() || "3000";
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new InputError(`PORT must be a number from 0 to 65535, not ${quoted(port)}.`);
  }
  const adminToken = HOPPER_ADMIN_TOKEN?.trim() || undefined;
  if (adminToken && !/^[!-~]+$/.test(adminToken)) {
    throw new InputError("HOPPER_ADMIN_TOKEN must be ASCII with no spaces, so that a header can carry it.");
  }
  return { host: HOST?.trim() || "127.0.0.1", port: Number(port), adminToken };
}
