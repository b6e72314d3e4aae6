import { Refusal } from "../../errors/refusal.ts";
import { counted } from "../../errors/wording.ts";
import { userId } from "../../store/collections.ts";
import { update } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { inMinutes, now } from "../context.ts";
import { hashSecret } from "./credentials.ts";

const WINDOW_MINUTES = 15;
/** A whole lab may share one address. */
const LIMITS = { address: 100, name: 10 };

// Hashed, since people now and then type their password as their name.
const nameKey = (name: string) => hashSecret(userId(name));

/**
 * Runs a check of a password, unless too many have failed. Each is counted before it runs, so guesses that are
 * sent all at once count too, and is forgiven if it passes.
 */
export async function limited(store: Store, from: { name: string; address: string }, check: () => Promise<boolean>) {
  const addressKey = `address ${from.address}`;
  await count(store, addressKey, LIMITS.address);
  await count(store, nameKey(from.name), LIMITS.name);
  if (!(await check())) return false;
  await forgive(store, from.name);
  await update(store.attempts, addressKey, (attempts) => attempts && { ...attempts, count: attempts.count - 1 });
  return true;
}

export async function forgive(store: Store, name: string): Promise<void> {
  await update(store.attempts, nameKey(name), () => undefined);
}

async function count(store: Store, key: string, limit: number): Promise<void> {
  await update(store.attempts, key, (attempts) => {
    if (!attempts || attempts.expires_at <= now()) return { key, count: 1, expires_at: inMinutes(WINDOW_MINUTES) };
    if (attempts.count < limit) return { ...attempts, count: attempts.count + 1 };
    const retryAfterSeconds = Math.ceil((Date.parse(attempts.expires_at) - Date.now()) / 1000);
    const wait = counted(Math.ceil(retryAfterSeconds / 60), "minute");
    const message = `Too many wrong passwords. Try again in ${wait}, or ask an admin for a sign-in link.`;
    throw new Refusal("too_many", message, { retryAfterSeconds });
  });
}
