import { z } from "zod";
import { PASSWORD_LENGTH } from "../../service/accounts/passwords.ts";
import {
  changePassword,
  linkHolder,
  redeemLink,
  type SignedIn,
  signIn,
  signOut,
} from "../../service/accounts/sign-in.ts";
import { userView } from "../../service/accounts/users.ts";
import { sessionOf, setSession } from "../callers.ts";
import { type Call, EVERYONE, route, type Services } from "../route.ts";
import { Done, Word } from "../schemas/common.ts";
import { Role, User } from "../schemas/user.ts";

const Password = z.string().max(PASSWORD_LENGTH.max);
const NewPassword = Password.min(PASSWORD_LENGTH.min, `a password needs ${PASSWORD_LENGTH.min} characters or more.`);
const LinkSecret = Word.describe("What follows the # in the link.");

function admit({ request, response }: Call<never>, services: Services, { user, session }: SignedIn) {
  setSession(request, response, services, session);
  return userView(user);
}

const addressOf = ({ request }: Call<never>) => request.ip ?? "unknown";

export const signInRoutes = [
  route({
    method: "post",
    path: "/auth/sign-in",
    operationId: "signIn",
    summary: "Sign in with a password, and get a cookie",
    access: "open",
    body: z.strictObject({ name: Word, password: Password }),
    reply: User,
    handle: async (call, services) =>
      admit(call, services, await signIn(services.store, call.body.name, call.body.password, addressOf(call))),
  }),
  route({
    method: "post",
    path: "/auth/sign-out",
    operationId: "signOut",
    summary: "End this sign-in",
    access: "open",
    reply: Done,
    async handle({ request, response }, services) {
      await signOut(services.store, sessionOf(request) ?? "");
      setSession(request, response, services, null);
      return {};
    },
  }),
  route({
    method: "post",
    path: "/auth/check-link",
    operationId: "checkLink",
    summary: "Whom a sign-in link is for. This does not use it up.",
    access: "open",
    body: z.strictObject({ secret: LinkSecret }),
    reply: z.strictObject({ name: z.string().nullable().describe("Null for the first admin, who chooses one.") }),
    handle: async ({ body }, { store }) => ({ name: (await linkHolder(store, body.secret))?.name ?? null }),
  }),
  route({
    method: "post",
    path: "/auth/use-link",
    operationId: "useLink",
    summary: "Use up a sign-in link to choose a password, and get a cookie",
    access: "open",
    body: z.strictObject({ secret: LinkSecret, password: NewPassword, name: Word.optional() }),
    reply: User,
    handle: async (call, services) =>
      admit(call, services, await redeemLink(services.store, call.body.secret, call.body)),
  }),
  route({
    method: "get",
    path: "/v1/me",
    operationId: "getMe",
    summary: "Who you are",
    access: EVERYONE,
    reply: z.strictObject({ name: z.string(), role: Role }),
    handle: ({ person: { name, role } }) => ({ name, role }),
  }),
  route({
    method: "put",
    path: "/v1/me/password",
    operationId: "changePassword",
    summary: "Change your password, which ends your other sign-ins",
    access: EVERYONE,
    body: z.strictObject({ current_password: Password, password: NewPassword }),
    reply: User,
    async handle(call, services) {
      const from = { name: call.person.name, address: addressOf(call) };
      return admit(call, services, await changePassword(services.store, from, call.body));
    },
  }),
];
