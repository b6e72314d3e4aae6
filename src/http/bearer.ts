import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { Problem } from "./problems.ts";

// Digests have one length, which a constant-time comparison needs.
const digest = (token: string) => createHash("sha256").update(token).digest();

export function requireToken(token: string): RequestHandler {
  const expected = digest(token);
  return (request, response, next) => {
    const given = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return next();
    response.set("WWW-Authenticate", "Bearer");
    throw new Problem(
      401,
      given ? "The token is not valid." : 'Send a token in the header "Authorization: Bearer TOKEN".',
    );
  };
}
