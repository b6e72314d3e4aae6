import { createHash } from "node:crypto";
import { InputError } from "../../errors/input-error.ts";
import { type PackedWeights, packWeights, unpackWeights } from "./packed-weights.ts";

// The layout is in docs/model-file.md.
export const MAGIC = "HOPPER\x1a\n";
const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const HEADER_LENGTH_AT = 44;
const HEADER_AT = 48;

const ARRAY_TYPES = { u8: Uint8Array, i16: Int16Array, i32: Int32Array, f32: Float32Array, f64: Float64Array };

interface ArrayReference {
  $array: keyof typeof ARRAY_TYPES;
  offset: number;
  bytes: number;
}

const checksumOf = (file: Buffer) => createHash("sha256").update(file.subarray(HEADER_LENGTH_AT)).digest();

/** The checksum that a file states, in hex. Decoding verifies it. */
export function statedChecksum(file: Buffer): string {
  return file.toString("hex", CHECKSUM_AT, HEADER_LENGTH_AT);
}

/** A value as JSON, with its typed arrays after it as raw bytes. */
export function encodeContainer(kind: string, content: unknown): Buffer {
  const blobs: Uint8Array[] = [];
  let offset = 0;
  const header = JSON.stringify({ kind, content }, (key, value) => {
    if (key === "weights" && value instanceof Float32Array) return packWeights(value);
    if (!ArrayBuffer.isView(value)) return value;
    const [$array] = Object.entries(ARRAY_TYPES).find(([, type]) => value instanceof type) ?? [];
    blobs.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    offset += value.byteLength;
    return { $array, offset: offset - value.byteLength, bytes: value.byteLength };
  });
  const file = Buffer.concat([Buffer.alloc(HEADER_AT), Buffer.from(header), ...blobs]);
  file.write(MAGIC, "latin1");
  file.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  file.writeUInt32LE(Buffer.byteLength(header), HEADER_LENGTH_AT);
  checksumOf(file).copy(file, CHECKSUM_AT);
  return file;
}

export function decodeContainer(kind: string, file: Buffer, source: string): unknown {
  const version = file.length < HEADER_AT ? 0 : file.readUInt32LE(VERSION_AT);
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `this model file has format version ${version}, newer than the ${FORMAT_VERSION} that this Hopper reads. Upgrade Hopper.`,
      { source },
    );
  }
  if (version === 0 || !checksumOf(file).equals(file.subarray(CHECKSUM_AT, HEADER_LENGTH_AT))) {
    throw new InputError(
      "this model file is damaged or cut short: its checksum does not match. Copy it again, or train it again.",
      { source },
    );
  }
  const blobsAt = HEADER_AT + file.readUInt32LE(HEADER_LENGTH_AT);
  const arrayAt = ({ $array, offset, bytes }: ArrayReference) =>
    // A copy, since a typed array must start at a multiple of its item size.
    new ARRAY_TYPES[$array](new Uint8Array(file.subarray(blobsAt + offset, blobsAt + offset + bytes)).buffer);
  // A reviver of JSON.parse would be called for each word of the vocabulary, which doubles the time to load.
  const revived = (value: unknown, key?: string): unknown => {
    if (!(value instanceof Object)) return value;
    if ("$array" in value) return arrayAt(value as ArrayReference);
    if (Array.isArray(value)) return value.map((item) => revived(item));
    const fields = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, revived(field, name)]));
    return key === "weights" ? unpackWeights(fields as unknown as PackedWeights) : fields;
  };
  const header = JSON.parse(file.toString("utf8", HEADER_AT, blobsAt));
  if (header.kind !== kind) throw new InputError(`this is a ${header.kind} model, not a ${kind} model.`, { source });
  return revived(header.content);
}
