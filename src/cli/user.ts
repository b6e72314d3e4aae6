import { withContext, withoutCreating } from "../app/context.ts";
import { localUrl, readSettings } from "../app/settings.ts";
import type { Role } from "../coding/people.ts";
import { issueToken, LIFETIME_DAYS } from "../service/accounts/credentials.ts";
import {
  COMMAND_LINE,
  changeAccess,
  createUser,
  findUser,
  inviteUser,
  listUsers,
  requireActive,
  signInLink,
} from "../service/accounts/users.ts";
import { userId } from "../store/collections.ts";
import { getOne } from "../store/documents.ts";
import type { User } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { alignedRows, print } from "./terminal.ts";

/** Prints what some work on the accounts returns. Only adding a user may start a project. */
async function printing(work: (store: Store) => Promise<string>, open = withoutCreating): Promise<void> {
  await print(await open(readSettings(), ({ store }) => work(store)));
}

async function linkFor(store: Store, user: User): Promise<string> {
  const { publicUrl, host, port } = readSettings();
  const link = signInLink(publicUrl ?? localUrl(host, port), await inviteUser(store, user));
  console.error(`${user.name} can choose a password at this link, once, within ${LIFETIME_DAYS.link} days:`);
  return link;
}

async function tokenFor(store: Store, user: User): Promise<string> {
  const { token } = await issueToken(store, requireActive(user), null);
  console.error(`This token of ${user.name} is shown only now:`);
  return token;
}

function table(users: readonly User[]): string {
  const stateOf = ({ active, password_hash, role }: User) =>
    !active ? "deactivated" : password_hash || role === "client" ? "active" : "no password yet";
  return alignedRows([["name", "role", "state"], ...users.map((user) => [user.name, user.role, stateOf(user)])], 3);
}

export function runList(): Promise<void> {
  return printing(async (store) => table(await listUsers(store)));
}

export function runAdd(name: string, role: Role): Promise<void> {
  const wayIn = role === "client" ? tokenFor : linkFor;
  return printing(async (store) => wayIn(store, await createUser(store, name, role)), withContext);
}

export function runRecover(name: string): Promise<void> {
  return printing(async (store) => {
    const user = (await getOne(store.users, userId(name))) ?? (await createUser(store, name, "admin"));
    return linkFor(store, await changeAccess(store, COMMAND_LINE, user, { role: "admin", active: true }));
  }, withContext);
}

export function runLink(name: string): Promise<void> {
  return printing(async (store) => linkFor(store, await findUser(store, name)));
}

export function runToken(name: string): Promise<void> {
  return printing(async (store) => tokenFor(store, await findUser(store, name)));
}

export function runChange(name: string, change: Partial<Pick<User, "role" | "active">>): Promise<void> {
  return printing(async (store) =>
    table([await changeAccess(store, COMMAND_LINE, await findUser(store, name), change)]),
  );
}
