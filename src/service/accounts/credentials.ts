import { hash as digest, randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { termsOf } from "../../coding/terms.ts";
import { Refusal } from "../../errors/refusal.ts";
import { userId } from "../../store/collections.ts";
import { add, allOf, getOne, removeWhere, updateMany } from "../../store/documents.ts";
import type { Credential, User } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { inMinutes, now } from "../context.ts";

type Kind = Credential["kind"];

export const LIFETIME_DAYS = { token: null, session: 30, link: 7 };
const MAX_TOKENS = 100;
const TRUST_MS = 20;
/** A server that is killed cannot withdraw its trial token. */
const TRIAL_MINUTES = 24 * 60;

/** Secrets are long and random, so a fast hash protects them. */
export function hashSecret(secret: string): string {
  return digest("sha256", secret);
}

/** Returns the secret, which is not kept. */
export async function issue(store: Store, kind: Kind, user: string | null, label: string | null = null) {
  const secret = `hopper_${randomBytes(24).toString("hex")}`;
  const days = LIFETIME_DAYS[kind];
  const expires_at = days && inMinutes(days * 24 * 60);
  const credential = { hash: hashSecret(secret), kind, user, label, created_at: now(), expires_at } as Credential;
  await add(store.credentials, credential);
  return { secret, credential };
}

/** Lets the other servers of a project know the token that this one printed. It belongs to no user. */
export async function shareTrialToken(store: Store, secret: string): Promise<void> {
  const times = { created_at: now(), expires_at: inMinutes(TRIAL_MINUTES) };
  await add(store.credentials, { hash: hashSecret(secret), kind: "token", user: null, label: "trial", ...times });
}

export async function isTrialToken(store: Store, hash: string): Promise<boolean> {
  return (await validCredential(store, "token", hash))?.user === null;
}

export async function withdraw(store: Store, secrets: readonly string[]): Promise<void> {
  await updateMany(store.credentials, secrets.map(hashSecret), () => undefined);
}

export async function validCredential(store: Store, kind: Kind, hash: string): Promise<Credential | undefined> {
  const credential = await getOne(store.credentials, hash);
  const isValid = credential?.kind === kind && (credential.expires_at === null || credential.expires_at > now());
  return isValid ? credential : undefined;
}

/** The active user whose credential this is. */
export async function holderOf(store: Store, kind: Kind, hash: string): Promise<User | undefined> {
  const name = (await validCredential(store, kind, hash))?.user;
  const user = name ? await getOne(store.users, userId(name)) : undefined;
  return user?.active ? user : undefined;
}

/** Like `holderOf` for tokens, but a busy one is looked up only now and then. */
export function tokenHolders(store: Store): (hash: string) => Promise<User | undefined> {
  let recent = { until: 0, holders: new Map<string, User | undefined>() };
  return async (hash) => {
    if (performance.now() >= recent.until) recent = { until: performance.now() + TRUST_MS, holders: new Map() };
    const { holders } = recent;
    const holder = holders.get(hash) ?? (await holderOf(store, "token", hash));
    holders.set(hash, holder);
    return holder;
  };
}

/** Whoever takes access away waits for this before saying so. By then no process trusts what it read earlier. */
export function outlastTrust(): Promise<void> {
  return setTimeout(2 * TRUST_MS);
}

export function revoke(store: Store, which: { user?: string; kind?: Kind }, test?: (found: Credential) => boolean) {
  return removeWhere(store.credentials, termsOf(which), test);
}

function tokenView({ hash, label, created_at }: Credential) {
  return { id: hash.slice(0, 12), label, created_at };
}

export async function listTokens(store: Store, { name }: User) {
  return (await allOf(store.credentials, termsOf({ user: name, kind: "token" }))).map(tokenView);
}

export async function issueToken(store: Store, user: User, label: string | null) {
  if ((await listTokens(store, user)).length >= MAX_TOKENS) {
    throw new Refusal("conflict", `A user may have ${MAX_TOKENS} tokens. Revoke some first.`);
  }
  const { secret, credential } = await issue(store, "token", user.name, label);
  return { ...tokenView(credential), token: secret };
}

export async function revokeToken(store: Store, user: User, id: string): Promise<void> {
  if (!(await listTokens(store, user)).some((token) => token.id === id)) {
    throw new Refusal("not_found", "This user has no such token.");
  }
  await revoke(store, { user: user.name, kind: "token" }, (token) => tokenView(token).id === id);
  await outlastTrust();
}
