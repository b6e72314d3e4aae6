export const ROLES = ["admin", "coder", "client"] as const;
export type Role = (typeof ROLES)[number];

/** Whoever asks for something. An admin is the master coder. */
export interface Person {
  readonly name: string;
  readonly role: Role;
}
