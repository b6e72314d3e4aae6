import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";

/** The content of one file in an archive. `refuse` puts a fault into the caller's words. */
export async function* unzipped(zip: ZipFile, entry: Entry, refuse: (fault: unknown) => never): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    refuse(error);
  }
  // yauzl leaves this check to its caller.
  if (checksum !== entry.crc32) refuse(new Error("a checksum is wrong"));
}
