import { invalid, Refusal } from "../../errors/refusal.ts";
import { userId } from "../../store/collections.ts";
import { getOne, holdingLock, update, updateMany } from "../../store/documents.ts";
import type { User } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { forgive, limited } from "./attempts.ts";
import { hashSecret, holderOf, issue, revoke, validCredential } from "./credentials.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { canAdminSignIn, changeUser, createUser, findUser, freeName, revokeFirstAdminLinks } from "./users.ts";

export interface SignedIn {
  readonly user: User;
  /** The secret for the cookie. */
  readonly session: string;
}

async function startSession(store: Store, user: User): Promise<SignedIn> {
  return { user, session: (await issue(store, "session", user.name)).secret };
}

export async function signIn(store: Store, name: string, password: string, address: string): Promise<SignedIn> {
  const user = await getOne(store.users, userId(name));
  const isRight = await limited(store, { name, address }, () =>
    isPassword(password, user?.active ? user.password_hash : null),
  );
  if (!user || !isRight) throw new Refusal("unauthenticated", "The name or the password is wrong.");
  return startSession(store, user);
}

export async function signOut(store: Store, session: string): Promise<void> {
  await update(store.credentials, hashSecret(session), (found) => (found?.kind === "session" ? undefined : found));
}

const spentLink = () =>
  new Refusal("unauthenticated", "This link has been used, has expired or was replaced. Ask an admin for a new one.");

/** Whose link this is, or null for the one that makes the first admin. Looking does not use it up. */
export async function linkHolder(store: Store, secret: string): Promise<User | null> {
  const hash = hashSecret(secret);
  const link = await validCredential(store, "link", hash);
  if (link?.user === null && !(await canAdminSignIn(store))) return null;
  const user = await holderOf(store, "link", hash);
  if (!user) throw spentLink();
  return user;
}

/** Uses up a link to set a password. */
export async function redeemLink(store: Store, secret: string, chosen: { name?: string; password: string }) {
  const user = await linkHolder(store, secret);
  if (!user && chosen.name === undefined) throw invalid("name", "the first admin must choose a name.");
  const name = user?.name ?? (await freeName(store, chosen.name as string));
  const passwordHash = await hashPassword(chosen.password);
  async function spend(): Promise<void> {
    const [{ before }] = await updateMany(store.credentials, [hashSecret(secret)], () => undefined);
    if (!before) throw spentLink();
  }
  // Each server prints a link of its own, and only one of them may make the first admin.
  async function firstAdmin(): Promise<User> {
    await spend();
    await revokeFirstAdminLinks(store);
    return createUser(store, name, "admin", passwordHash);
  }
  if (user) await spend();
  return withPassword(store, user ?? (await holdingLock(store, "first-admin", firstAdmin)), passwordHash);
}

export async function changePassword(
  store: Store,
  from: { name: string; address: string },
  { current_password, password }: { current_password: string; password: string },
): Promise<SignedIn> {
  const user = await findUser(store, from.name);
  if (!(await limited(store, from, () => isPassword(current_password, user.password_hash)))) {
    throw invalid("current_password", "that is not your password.");
  }
  return withPassword(store, user, await hashPassword(password));
}

/** Whoever knew the old password is signed out. */
async function withPassword(store: Store, user: User, password_hash: string): Promise<SignedIn> {
  const changed = await changeUser(store, user, { password_hash });
  await revoke(store, { user: user.name }, ({ kind }) => kind !== "token");
  await forgive(store, user.name);
  return startSession(store, changed);
}
