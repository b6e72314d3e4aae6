import { Refusal } from "../../errors/refusal.ts";
import type { SyncSettings } from "../../formats/congress/recorded.ts";

// Whom a server may call is its operator's choice, so no request can set any of this.

const variable = (name: string) => process.env[name]?.trim() || undefined;

export function mirrors(): Pick<SyncSettings, "govinfoUrl" | "legislatorsUrl"> {
  return { govinfoUrl: variable("HOPPER_GOVINFO_URL"), legislatorsUrl: variable("HOPPER_LEGISLATORS_URL") };
}

export function maySync(): boolean {
  return variable("HOPPER_SYNC")?.toLowerCase() === "on" || Object.values(mirrors()).every(Boolean);
}

export function checkMaySync(): void {
  if (maySync()) return;
  throw new Refusal(
    "conflict",
    "This server may not fetch from GovInfo. Start it, and any workers, with HOPPER_SYNC=on, or run hopper sync.",
  );
}
