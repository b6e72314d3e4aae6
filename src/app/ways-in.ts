import { randomBytes } from "node:crypto";
import { shareTrialToken, withdraw } from "../service/accounts/credentials.ts";
import { inviteFirstAdmin } from "../service/accounts/users.ts";
import type { Store } from "../store/store.ts";
import type { Settings } from "./settings.ts";

/** The secrets that a start prints. With MongoDB they work at every process, and one start does not undo another's. */
export async function openWaysIn(store: Store, { adminToken, mongoUri }: Settings) {
  // An operator with a token has a way in, and needs no live link in the output of every start.
  const linkSecret = await inviteFirstAdmin(store, adminToken ? "respect" : mongoUri ? "keep" : "replace");
  const trialToken = adminToken ? undefined : randomBytes(24).toString("hex");
  const isShared = mongoUri !== undefined && trialToken !== undefined;
  if (isShared) await shareTrialToken(store, trialToken);
  return {
    trialToken,
    linkSecret,
    async close(): Promise<void> {
      if (isShared)
        await withdraw(
          store,
          [trialToken, linkSecret].filter((secret) => secret !== null),
        );
    },
  };
}
