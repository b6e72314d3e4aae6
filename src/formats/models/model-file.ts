import { InputError } from "../../errors/input-error.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import { writeFileAtomically } from "../files/atomic-file.ts";
import { gzippedIfNamed } from "../files/gzip.ts";
import { openInputFile } from "../files/input-file.ts";
import { decodeContainer, encodeContainer, MAGIC } from "./container.ts";

const KIND = "topics";
const MAX_MEGABYTES = 1000;

export async function readModelFile(path: string): Promise<ModelParameters> {
  const file = await openInputFile(path);
  const { source } = file;
  try {
    if (file.signature !== MAGIC) {
      throw new InputError("this is not a Hopper model file, or its start is damaged. `hopper train` makes one.", {
        source,
      });
    }
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of file.chunks) {
      bytes += chunk.length;
      if (bytes > MAX_MEGABYTES * 1e6)
        throw new InputError(`a model file may have ${MAX_MEGABYTES} MB at most.`, { source });
      chunks.push(chunk);
    }
    return decodeContainer(KIND, Buffer.concat(chunks), source) as ModelParameters;
  } finally {
    file.close();
  }
}

export function writeModelFile(path: string, parameters: ModelParameters): Promise<void> {
  async function* chunks() {
    yield encodeContainer(KIND, parameters);
  }
  return writeFileAtomically(path, gzippedIfNamed(path, chunks()));
}
