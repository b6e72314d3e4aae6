import { pipeline } from "node:stream/promises";
import mongoose, { type mongo } from "mongoose";
import { Unavailable } from "../../errors/refusal.ts";
import type { Layout } from "../collections.ts";
import { allOf, getOne, update } from "../documents.ts";
import type { BlobInfo, Blobs, Collection } from "../store.ts";
import { asOutage } from "./connection.ts";

const { GridFSBucket, ObjectId } = mongoose.mongo;
const PART_BYTES = 1024 * 1024;

export interface BlobRecord extends BlobInfo {
  /** Its id in GridFS. */
  readonly file: string;
}

const folderOf = (name: string) => name.slice(0, name.indexOf("/") + 1);

export const BLOB_LAYOUT: Layout<BlobRecord> = {
  idOf: ({ name }) => name,
  termsOf: ({ name }) => [folderOf(name)],
};

/** Files in GridFS, which never change, under names in a collection. A snapshot of the names is one of the files. */
export class MongoBlobs implements Blobs {
  readonly #records: Collection<BlobRecord>;
  readonly #bucket: mongo.GridFSBucket;
  readonly #files: mongo.Collection;
  readonly #parts: mongo.Collection;

  constructor(db: mongo.Db, prefix: string, records: Collection<BlobRecord>) {
    const bucketName = `${prefix}gridfs`;
    this.#records = records;
    this.#bucket = new GridFSBucket(db, { bucketName, chunkSizeBytes: PART_BYTES });
    this.#files = db.collection(`${bucketName}.files`);
    this.#parts = db.collection(`${bucketName}.chunks`);
  }

  async write(name: string, chunks: Parameters<Blobs["write"]>[1]): Promise<void> {
    const id = new ObjectId();
    const record: BlobRecord = { name, file: id.toHexString(), bytes: null, created_at: new Date().toISOString() };
    const ifStillOurs = (next: BlobRecord | undefined) =>
      update(this.#records, name, (found) => (found?.file === record.file ? next : found));
    await update(this.#records, name, () => record);
    let bytes = 0;
    async function* inParts(): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) {
        const data = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
        bytes += data.length;
        for (let at = 0; at < data.length; at += PART_BYTES) yield Buffer.from(data.subarray(at, at + PART_BYTES));
      }
    }
    try {
      await pipeline(inParts(), this.#bucket.openUploadStream(record.file, { id })).catch(asOutage);
    } catch (error) {
      if (!(error instanceof Unavailable)) await ifStillOurs(undefined);
      throw error;
    }
    const written = await ifStillOurs({ ...record, bytes });
    if (written?.file !== record.file) throw new Unavailable(`Another process is writing the stored file ${name}.`);
  }

  /** Part by part, since a slow reader would outlast a cursor. */
  async *read(name: string): AsyncGenerator<Uint8Array> {
    const record = await getOne(this.#records, name);
    const missing = () => new Error(`The stored file ${name} is missing or incomplete.`);
    if (!record || record.bytes === null) throw missing();
    for (let n = 0, read = 0; read < record.bytes; n++) {
      const part = await this.#parts.findOne({ files_id: new ObjectId(record.file), n }).catch(asOutage);
      if (!part) throw missing();
      const data = (part.data as mongo.Binary).value();
      read += data.length;
      yield data;
    }
  }

  async list(prefix: string): Promise<BlobInfo[]> {
    return (await allOf(this.#records, prefix.includes("/") ? [folderOf(prefix)] : []))
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ file, ...info }) => info)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async remove(name: string): Promise<void> {
    await update(this.#records, name, () => undefined);
  }

  /** A file is named before it is written, so one that has no name will never have one again. */
  async unnamedFiles(): Promise<mongo.ObjectId[]> {
    const files: mongo.ObjectId[] = [
      ...(await this.#parts.distinct("files_id")),
      ...(await this.#files.distinct("_id")),
    ];
    const named = new Set((await allOf(this.#records)).map(({ file }) => file));
    return files.filter((file) => !named.has(file.toHexString()));
  }

  async erase(files: readonly mongo.ObjectId[]): Promise<void> {
    await this.#files.deleteMany({ _id: { $in: files } });
    await this.#parts.deleteMany({ files_id: { $in: files } });
  }
}
