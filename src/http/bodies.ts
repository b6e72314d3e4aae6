import { isUtf8 } from "node:buffer";
import express, { type Request, type Response } from "express";
import { counted } from "../errors/wording.ts";
import { upTo } from "../formats/files/limited-chunks.ts";
import { Problem, tooLarge } from "./problems.ts";

export const MAX_BODY_BYTES = 100_000;
/** For the routes that take a whole Congress. */
export const MAX_BATCH_BYTES = 32_000_000;
/** Parsing millions of empty lists would hold up every other request. */
const MAX_CONTAINERS = 500_000;

/** Reads a JSON body. No body at all is an empty object. */
export function jsonReader(limit: number): (request: Request, response: Response) => Promise<unknown> {
  const parse = express.json({ limit, verify: (_request, _response, bytes, encoding) => checkJson(bytes, encoding) });
  return (request, response) =>
    new Promise((resolve, reject) =>
      parse(request, response, (error?: unknown) => {
        if (error) return reject(error);
        const { "content-length": length = "0", "transfer-encoding": isChunked } = request.headers;
        if (request.body !== undefined || (length === "0" && !isChunked)) return resolve(request.body ?? {});
        reject(new Problem(415, 'Send the body as JSON, with the header "Content-Type: application/json".'));
      }),
    );
}

function checkJson(bytes: Buffer, encoding: string): void {
  // Decoding would turn each such byte into a question mark, and the title would be stored that way.
  if (encoding !== "utf-8" || !isUtf8(bytes)) throw new Problem(400, "The body is not UTF-8. Encode it as that.");
  let containers = 0;
  for (const opening of bytes.length > MAX_CONTAINERS ? "[{" : "") {
    for (let at = bytes.indexOf(opening); at !== -1; at = bytes.indexOf(opening, at + 1)) {
      if (++containers > MAX_CONTAINERS)
        throw new Problem(413, `The body has over ${counted(MAX_CONTAINERS, "list")} and objects.`);
    }
  }
}

/** The bytes of a file that is the whole body. */
export async function* uploadOf(request: Request, limit: number): AsyncGenerator<Uint8Array> {
  if (request.is("multipart")) {
    throw new Problem(415, "Send the file itself as the body, as curl --data-binary does, and not a form.");
  }
  if (Number(request.headers["content-length"]) > limit) throw tooLarge(limit);
  // Left open on an error, so that the refusal can still be sent.
  yield* upTo(limit, request.iterator({ destroyOnReturn: false }), () => tooLarge(limit));
}
