import { resolve } from "node:path";
import { InputError } from "../errors/input-error.ts";
import { quoted } from "../errors/wording.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

export interface Settings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly dataFolder: string;
  /** With it the project is in MongoDB, and not in the data folder. */
  readonly mongoUri: string | undefined;
  /** With it jobs go through Redis, and only workers run them. */
  readonly redisUrl: string | undefined;
  readonly adminToken: string | undefined;
  /** Where people reach the server, if not at its own address. */
  readonly publicUrl: string | undefined;
  readonly proxies: number;
  readonly logLevel: string;
}

/** An empty variable counts as unset. */
export function readSettings(environment: Readonly<Record<string, string | undefined>> = process.env): Settings {
  const text = (name: string) => environment[name]?.trim() || undefined;
  const refuse = (name: string, expected: string): never => {
    throw new InputError(`${name} must be ${expected}, not ${quoted(text(name) ?? "")}.`);
  };
  const number = (name: string, fallback: number, max: number) => {
    const value = text(name) ?? String(fallback);
    return /^\d+$/.test(value) && Number(value) <= max ? Number(value) : refuse(name, `a number from 0 to ${max}`);
  };
  // Neither is ever quoted, as it may hold a password.
  const [mongoUri, redisUrl] = [text("MONGODB_URI"), text("REDIS_URL")];
  if (mongoUri && !/^mongodb(\+srv)?:\/\/[^/]/.test(mongoUri)) {
    throw new InputError("MONGODB_URI must be an address such as mongodb://user:password@host:27017/hopper.");
  }
  if (redisUrl && !(/^rediss?:\/\/([^/?#%]|%[\da-f]{2})+(\/\d*)?(\?.*)?$/i.test(redisUrl) && URL.canParse(redisUrl))) {
    throw new InputError("REDIS_URL must be an address such as redis://:password@host:6379, percent-encoded.");
  }
  if (redisUrl && !mongoUri) {
    throw new InputError(
      "REDIS_URL needs MONGODB_URI, as other machines cannot reach the data folder. Set both or neither.",
    );
  }
  const adminToken = text("HOPPER_ADMIN_TOKEN");
  if (adminToken && !/^[!-~]+$/.test(adminToken)) {
    throw new InputError("HOPPER_ADMIN_TOKEN must be ASCII with no spaces, so that a header can carry it.");
  }
  const publicUrl = text("HOPPER_PUBLIC_URL")?.replace(/\/$/, "");
  if (publicUrl && !(/^https?:\/\/[^/?#@]+$/.test(publicUrl) && URL.canParse(publicUrl))) {
    refuse("HOPPER_PUBLIC_URL", "an address with no path, such as https://hopper.example.edu");
  }
  const logLevel = text("HOPPER_LOG_LEVEL")?.toLowerCase() ?? "info";
  if (!LOG_LEVELS.includes(logLevel)) refuse("HOPPER_LOG_LEVEL", `one of ${LOG_LEVELS.join(", ")}`);
  return {
    host: text("HOST") ?? "127.0.0.1",
    port: number("PORT", 3000, 65_535),
    dataFolder: resolve(text("HOPPER_DATA") ?? "hopper-data"),
    mongoUri,
    redisUrl,
    adminToken,
    publicUrl,
    proxies: number("HOPPER_PROXIES", 0, 10),
    logLevel,
  };
}

/** The address at which this machine reaches a server that listens on a host. */
export function localUrl(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}
