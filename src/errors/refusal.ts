import { InputError } from "./input-error.ts";

export type RefusalKind = "invalid" | "unauthenticated" | "forbidden" | "not_found" | "conflict" | "too_many";

/** A request that the service turns down. `field` is the part of it at fault, such as `bills[3].title`. */
export class Refusal extends InputError {
  readonly kind: RefusalKind;
  readonly field: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(kind: RefusalKind, message: string, details: { field?: string; retryAfterSeconds?: number } = {}) {
    super(message);
    this.kind = kind;
    this.field = details.field;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal("invalid", message, { field });
}

/** The store cannot answer for now. Nothing was wrong with the request, and it may be sent again. */
export class Unavailable extends Error {}
