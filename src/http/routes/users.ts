import { z } from "zod";
import type { Person } from "../../coding/people.ts";
import { Refusal } from "../../errors/refusal.ts";
import { issueToken, listTokens, revokeToken } from "../../service/accounts/credentials.ts";
import {
  changeAccess,
  createUser,
  findUser,
  inviteUser,
  listUsers,
  requireActive,
  signInLink,
  userView,
} from "../../service/accounts/users.ts";
import { userId } from "../../store/collections.ts";
import type { Store } from "../../store/store.ts";
import { ADMINS, CODERS, EVERYONE, route } from "../route.ts";
import { Done, Time, Word } from "../schemas/common.ts";
import { Role, User } from "../schemas/user.ts";

const Token = z.strictObject({ id: z.string(), label: z.string().nullable(), created_at: Time });
const Secret = z.string().describe("Shown only now.");

/** An admin may name anyone, and others only themselves. */
function selfOrAnyone(store: Store, person: Person, name: string) {
  if (person.role === "admin" || userId(name) === userId(person.name)) return findUser(store, name);
  throw new Refusal("forbidden", "Only an admin may see to another user's tokens.");
}

export const userRoutes = [
  route({
    method: "post",
    path: "/v1/users",
    operationId: "createUser",
    summary: "Add a user. All get a token, and people also get a link with which to choose a password.",
    access: ADMINS,
    body: z.strictObject({ name: Word, role: Role }),
    reply: User.extend({ token: Secret, token_id: z.string(), sign_in_link: z.string().nullable() }),
    async handle({ body }, { store, publicUrl }) {
      const user = await createUser(store, body.name, body.role);
      const { token, id: token_id } = await issueToken(store, user, null);
      const sign_in_link = user.role === "client" ? null : signInLink(publicUrl, await inviteUser(store, user));
      return { ...userView(user), token, token_id, sign_in_link };
    },
  }),
  route({
    method: "get",
    path: "/v1/users",
    operationId: "listUsers",
    summary: "All users, deactivated ones too",
    access: ADMINS,
    reply: z.strictObject({ users: z.array(User) }),
    handle: async (_call, { store }) => ({ users: (await listUsers(store)).map(userView) }),
  }),
  route({
    method: "patch",
    path: "/v1/users/{name}",
    operationId: "changeUser",
    summary: "Change a user's role, or deactivate them. Their codings stay, and their tokens and sign-ins end.",
    access: ADMINS,
    body: z.strictObject({ role: Role, active: z.boolean() }).partial(),
    reply: User,
    handle: async ({ params, body, person }, { store }) =>
      userView(await changeAccess(store, person, await findUser(store, params.name), body)),
  }),
  route({
    method: "post",
    path: "/v1/users/{name}/link",
    operationId: "inviteUser",
    summary: "Make a one-time link with which a user chooses a new password",
    access: ADMINS,
    reply: z.strictObject({ sign_in_link: Secret }),
    async handle({ params }, { store, publicUrl }) {
      return { sign_in_link: signInLink(publicUrl, await inviteUser(store, await findUser(store, params.name))) };
    },
  }),
  route({
    method: "get",
    path: "/v1/users/{name}/tokens",
    operationId: "listTokens",
    summary: "A user's tokens, without their secrets. Only an admin may name another user.",
    access: EVERYONE,
    reply: z.strictObject({ tokens: z.array(Token) }),
    handle: async ({ params, person }, { store }) => ({
      tokens: await listTokens(store, await selfOrAnyone(store, person, params.name)),
    }),
  }),
  route({
    method: "post",
    path: "/v1/users/{name}/tokens",
    operationId: "createToken",
    summary: "Make a token. Only an admin may name another user.",
    // Not clients, or a leaked token could make another that outlives it.
    access: CODERS,
    body: z.strictObject({ label: Word.optional() }),
    reply: Token.extend({ token: Secret }),
    handle: async ({ params, body, person }, { store }) =>
      issueToken(store, requireActive(await selfOrAnyone(store, person, params.name)), body.label ?? null),
  }),
  route({
    method: "delete",
    path: "/v1/users/{name}/tokens/{id}",
    operationId: "revokeToken",
    summary: "Revoke a token. Only an admin may name another user.",
    access: EVERYONE,
    reply: Done,
    async handle({ params, person }, { store }) {
      await revokeToken(store, await selfOrAnyone(store, person, params.name), params.id);
      return {};
    },
  }),
];
