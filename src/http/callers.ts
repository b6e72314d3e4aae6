import { parseCookie } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { Refusal } from "../errors/refusal.ts";
import { hashSecret, holderOf, isTrialToken, LIFETIME_DAYS, tokenHolders } from "../service/accounts/credentials.ts";
import { ADMIN_TOKEN } from "../service/accounts/users.ts";
import type { Access, Services } from "./route.ts";

export const SESSION_COOKIE = "hopper_session";

export interface Caller {
  readonly name: string;
  readonly role: Access;
}

const TRIAL_TOKEN: Caller = { name: "trial token", role: "trial" };

/** Says who sent a request, or refuses it. A token is taken before a cookie. */
export function identifier(services: Services): (request: Request) => Promise<Caller> {
  const { store, adminToken, trialToken } = services;
  // Looked up by hash, so the time that it takes tells nothing of a token.
  const standing = new Map<string, Caller>();
  if (adminToken) standing.set(hashSecret(adminToken), ADMIN_TOKEN);
  if (trialToken) standing.set(hashSecret(trialToken), TRIAL_TOKEN);
  const holderOfToken = tokenHolders(store);

  return async (request) => {
    const token = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (token !== undefined) {
      const hash = hashSecret(token);
      const caller = standing.get(hash) ?? (await holderOfToken(hash));
      if (caller) return caller;
      if (await isTrialToken(store, hash)) return TRIAL_TOKEN;
      throw new Refusal("unauthenticated", "The token is not valid.");
    }
    const session = sessionOf(request);
    const user = session && (await holderOf(store, "session", hashSecret(session)));
    if (!user) throw new Refusal("unauthenticated", 'Sign in, or send the header "Authorization: Bearer TOKEN".');
    refuseCrossSite(request, services);
    return user;
  };
}

/** A browser sends cookies to another port or subdomain too, but it also says which page made it do so. */
export function refuseCrossSite({ method, headers }: Request, { publicUrl }: Services): void {
  if (method === "GET" || method === "HEAD") return;
  const { origin, host, "sec-fetch-site": site } = headers;
  const ownOrigins = [undefined, `http://${host}`, `https://${host}`, new URL(publicUrl).origin];
  if (site === undefined ? ownOrigins.includes(origin) : site === "same-origin" && origin !== "null") return;
  throw new Refusal("forbidden", "This request came from another site's page. Programs should send a token.");
}

export function sessionOf(request: Request): string | undefined {
  return parseCookie(request.headers.cookie ?? "")[SESSION_COOKIE];
}

/** With no session it clears the cookie. */
export function setSession(request: Request, response: Response, services: Services, session: string | null): void {
  const secure = request.get("X-Forwarded-Proto") === "https" || services.publicUrl.startsWith("https:");
  const options: CookieOptions = { httpOnly: true, sameSite: "strict", secure };
  if (session === null) response.clearCookie(SESSION_COOKIE, options);
  else response.cookie(SESSION_COOKIE, session, { ...options, maxAge: LIFETIME_DAYS.session * 86_400_000 });
}
