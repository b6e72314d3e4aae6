import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import type { ModelParameters } from "../../topics/parameters.ts";
import { writeFileAtomically } from "../files/atomic-file.ts";
import type { FileSource } from "../files/file-source.ts";
import { gzippedIfNamed } from "../files/gzip.ts";
import { openInputFile } from "../files/input-file.ts";
import { upTo } from "../files/limited-chunks.ts";
import { decodeContainer, encodeContainer, MAGIC } from "./container.ts";

const KIND = "topics";
const MAX_MEGABYTES = 1000;

export async function readModelFile(path: FileSource): Promise<ModelParameters> {
  return (await readModelOfKind(KIND, path)) as ModelParameters;
}

export function decodeModel(bytes: Buffer, source: string): ModelParameters {
  return decodeContainer(KIND, bytes, source) as ModelParameters;
}

export function encodeModel(parameters: ModelParameters): Buffer {
  return encodeContainer(KIND, parameters);
}

export async function readModelBytes(path: FileSource, kind = KIND): Promise<{ bytes: Buffer; source: string }> {
  const file = await openInputFile(path);
  const { source } = file;
  try {
    if (file.signature !== MAGIC) {
      const command = kind === KIND ? "hopper train" : `hopper ${kind} train`;
      throw new InputError(`this is not a Hopper model file, or its start is damaged. \`${command}\` makes one.`, {
        source,
      });
    }
    const refusal = () => new InputError(`a model file may have ${grouped(MAX_MEGABYTES)} MB at most.`, { source });
    return { bytes: Buffer.concat(await Array.fromAsync(upTo(MAX_MEGABYTES * 1e6, file.chunks, refusal))), source };
  } finally {
    file.close();
  }
}

export function writeModelFile(path: string, parameters: ModelParameters): Promise<void> {
  return writeModelOfKind(KIND, path, parameters);
}

export async function readModelOfKind(kind: string, path: FileSource): Promise<unknown> {
  const { bytes, source } = await readModelBytes(path, kind);
  return decodeContainer(kind, bytes, source);
}

export function writeModelOfKind(kind: string, path: string, content: unknown): Promise<void> {
  async function* chunks() {
    yield encodeContainer(kind, content);
  }
  return writeFileAtomically(path, gzippedIfNamed(path, chunks()));
}
