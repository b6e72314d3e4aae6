import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export const PASSWORD_LENGTH = { min: 10, max: 1000 };

/** scrypt's N, r and p. They are stored with each hash, so they can be raised later. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", COST.join(","), salt, (await derive(password, salt, COST)).toString("hex")].join(":");
}

/** With no hash it takes just as long, so the time does not tell whether an account exists. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, cost, salt, key] = hash?.split(":") ?? ["", COST.join(","), "", ""];
  const derived = await derive(password, salt, cost.split(",").map(Number));
  return key !== "" && timingSafeEqual(derived, Buffer.from(key, "hex"));
}
