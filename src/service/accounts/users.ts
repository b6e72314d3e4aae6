import type { Person, Role } from "../../coding/people.ts";
import { termsOf } from "../../coding/terms.ts";
import { invalid, Refusal } from "../../errors/refusal.ts";
import { quoted } from "../../errors/wording.ts";
import { cellValue } from "../../formats/bills/cell-value.ts";
import { userId } from "../../store/collections.ts";
import { add, allOf, getOne, update } from "../../store/documents.ts";
import type { User } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { now } from "../context.ts";
import { releaseLeases } from "../review/leases.ts";
import { issue, outlastTrust, revoke } from "./credentials.ts";

/** Those who act without an account. */
export const ADMIN_TOKEN: Person = { name: "admin token", role: "admin" };
export const COMMAND_LINE: Person = { name: "command line", role: "admin" };
const RESERVED = [ADMIN_TOKEN.name, COMMAND_LINE.name, "schedule", "hopper"];
const MAX_NAME_LENGTH = 100;

export function userView({ name, role, active, password_hash, created_at }: User) {
  return { name, role, active, has_password: password_hash !== null, created_at };
}

/** The name as it is stored, if a new user may have it. */
export async function freeName(store: Store, given: string): Promise<string> {
  // One that a table would read as empty could not stand in an export.
  const name = cellValue(given)?.replace(/\s+/g, " ") ?? "";
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_NAME_LENGTH || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw invalid("name", `give a name of up to ${MAX_NAME_LENGTH} characters, with a letter or a digit.`);
  }
  if (RESERVED.includes(userId(name)) || (await getOne(store.users, userId(name)))) throw nameTaken(name);
  return name;
}

function nameTaken(name: string): Refusal {
  return new Refusal("conflict", `the name ${quoted(name)} is taken.`, { field: "name" });
}

export async function createUser(store: Store, given: string, role: Role, password_hash: string | null = null) {
  const user: User = { name: await freeName(store, given), role, active: true, password_hash, created_at: now() };
  if (!(await add(store.users, user))) throw nameTaken(user.name);
  return user;
}

export async function findUser(store: Store, name: string): Promise<User> {
  const user = await getOne(store.users, userId(name));
  if (!user) throw new Refusal("not_found", `There is no user ${quoted(name)}.`);
  return user;
}

export function requireActive(user: User): User {
  if (!user.active) throw new Refusal("conflict", `${quoted(user.name)} is deactivated. Activate them first.`);
  return user;
}

export function listUsers(store: Store): Promise<User[]> {
  return allOf(store.users);
}

export function changeUser(store: Store, user: User, change: Partial<User>): Promise<User> {
  return update(store.users, userId(user.name), (current = user) => ({ ...current, ...change }));
}

/** Users are never removed, so their codings keep their name. Deactivating ends all their ways in for good. */
export async function changeAccess(
  store: Store,
  by: Person,
  user: User,
  change: Partial<Pick<User, "role" | "active">>,
) {
  if (by.name === user.name && (change.active === false || (change.role ?? "admin") !== "admin")) {
    throw new Refusal("conflict", "You cannot take away your own access. Ask another admin.");
  }
  const changed = await changeUser(store, user, change);
  if (!changed.active) await revoke(store, { user: user.name });
  if (!changed.active || changed.role === "client") await releaseLeases(store, user.name);
  await outlastTrust();
  return changed;
}

/** The secret of a link that lets a user choose a password. It replaces any earlier link of theirs. */
export async function inviteUser(store: Store, user: User): Promise<string> {
  await revoke(store, { user: requireActive(user).name, kind: "link" });
  return (await issue(store, "link", user.name)).secret;
}

export async function canAdminSignIn(store: Store): Promise<boolean> {
  return (await listUsers(store)).some(
    ({ role, active, password_hash }) => role === "admin" && active && password_hash,
  );
}

/** The secret of a link that makes the first admin, unless there is one, or an earlier link is to be respected. */
export async function inviteFirstAdmin(store: Store, earlier: "respect" | "keep" | "replace"): Promise<string | null> {
  const links = await allOf(store.credentials, termsOf({ kind: "link" }));
  if (earlier === "respect" && links.some(({ user }) => user === null)) return null;
  if (earlier === "replace") await revokeFirstAdminLinks(store);
  return (await canAdminSignIn(store)) ? null : (await issue(store, "link", null)).secret;
}

export function revokeFirstAdminLinks(store: Store): Promise<void> {
  return revoke(store, { kind: "link" }, ({ user }) => user === null);
}

/** The secret stands after the `#`, which a browser sends to no server and so to no log. */
export function signInLink(publicUrl: string, secret: string): string {
  return `${publicUrl}/sign-in#${secret}`;
}
