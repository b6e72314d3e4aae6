import { errorCode } from "./file-error.ts";

export type Content = Uint8Array | AsyncIterable<Uint8Array | string>;

export function chunksOf(content: Content): Iterable<Uint8Array> | AsyncIterable<Uint8Array | string> {
  return content instanceof Uint8Array ? [content] : content;
}

/** The reader of a pipe has gone, as `head` does once it has its lines. */
export function isClosedPipe(error: unknown): boolean {
  return ["EPIPE", "ECONNRESET"].includes(errorCode(error));
}

function ignore(): void {}

/** Writes at the pace of the reader, leaves the stream open, and stops quietly if the reader goes. */
export async function writeStandardOutput(content: Content): Promise<void> {
  // A failed write is reported to its callback and then as an event, which would end the process if unheard.
  process.stdout.off("error", ignore).on("error", ignore);
  for await (const chunk of chunksOf(content)) {
    const error = await new Promise((resolve) => process.stdout.write(chunk, resolve));
    if (isClosedPipe(error)) return;
    if (error) throw error;
  }
  process.stdout.off("error", ignore);
}
