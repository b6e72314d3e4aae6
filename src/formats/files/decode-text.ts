import { isAscii, isUtf8 } from "node:buffer";
import { peek, prepend } from "./peek.ts";

/**
 * Decodes by the byte-order mark, else as UTF-8 if the first text beyond ASCII is valid UTF-8, else as Windows-1252.
 * Detector packages guess from the start of a file, and so misread one whose first accent comes late.
 */
export async function* decodeText(chunks: AsyncGenerator<Buffer>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    if (isAscii(chunk)) yield chunk.toString("latin1");
    else yield* decodeRest(prepend([chunk], chunks), chunk.length);
  }
}

async function* decodeRest(chunks: AsyncIterable<Buffer>, firstLength: number): AsyncGenerator<string> {
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  const { head, ended, rest } = await peek(chunks, firstLength + 4);
  const bytes = Buffer.concat(head);
  // The sample stops short of its last character, which may be cut in two.
  const end = ended ? undefined : bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? (isUtf8(bytes.subarray(0, end)) ? "utf-8" : "windows-1252"));
  for await (const chunk of prepend([bytes], rest)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
