import { setImmediate } from "node:timers/promises";
import type { BlobInfo, Blobs } from "../store.ts";
import type { Connection } from "./connection.ts";
import type { Writer } from "./writer.ts";

/** Each part is a write of its own, so that a large file never holds up other writers. */
const PART_BYTES = 512 * 1024;

export class SqliteBlobs implements Blobs {
  readonly #connection: Connection;
  readonly #writer: Writer;

  constructor(connection: Connection, writer: Writer) {
    this.#connection = connection;
    this.#writer = writer;
  }

  async write(name: string, chunks: Parameters<Blobs["write"]>[1]): Promise<void> {
    await this.remove(name);
    await this.#run("INSERT INTO blobs (name, created_at) VALUES (?, ?)", name, new Date().toISOString());
    let [part, bytes] = [0, 0];
    try {
      for await (const data of inParts(chunks)) {
        // A copy, or the whole of the buffer that it is a view of would be sent to the writer.
        await this.#run(
          "INSERT INTO blob_parts (name, part, data) VALUES (?, ?, ?)",
          name,
          part++,
          new Uint8Array(data),
        );
        bytes += data.length;
      }
    } catch (error) {
      await this.remove(name);
      throw error;
    }
    await this.#run("UPDATE blobs SET bytes = ? WHERE name = ?", bytes, name);
  }

  async *read(name: string): AsyncGenerator<Uint8Array> {
    const [bytes] = this.#connection.row<[number | null]>("SELECT bytes FROM blobs WHERE name = ?", [name]) ?? [];
    for (let part = 0, read = 0; read !== bytes; part++) {
      const sql = "SELECT data FROM blob_parts WHERE name = ? AND part = ?";
      const [data] = this.#connection.row<[Uint8Array]>(sql, [name, part]) ?? [];
      if (!data || bytes === null) throw new Error(`The stored file ${name} is missing or incomplete.`);
      read += data.length;
      yield data;
      await setImmediate();
    }
  }

  async list(prefix: string): Promise<BlobInfo[]> {
    const sql = "SELECT name, bytes, created_at FROM blobs WHERE instr(name, ?) = 1 ORDER BY name";
    return this.#connection
      .rows<[string, number | null, string]>(sql, [prefix])
      .map(([name, bytes, created_at]) => ({ name, bytes, created_at }));
  }

  async remove(name: string): Promise<void> {
    await this.#run("UPDATE blobs SET bytes = NULL WHERE name = ?", name);
    const someParts = "DELETE FROM blob_parts WHERE rowid IN (SELECT rowid FROM blob_parts WHERE name = ? LIMIT 8)";
    while ((await this.#run(someParts, name)) > 0);
    await this.#run("DELETE FROM blobs WHERE name = ?", name);
  }

  #run(sql: string, ...values: (string | number | Uint8Array)[]): Promise<number> {
    return this.#writer.write("run", sql, values);
  }
}

async function* inParts(chunks: Parameters<Blobs["write"]>[1]): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    const data = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    held.push(data);
    bytes += data.length;
    if (bytes < PART_BYTES) continue;
    let rest = Buffer.concat(held);
    for (; rest.length >= PART_BYTES; rest = rest.subarray(PART_BYTES)) yield rest.subarray(0, PART_BYTES);
    [held, bytes] = [[rest], rest.length];
  }
  if (bytes > 0) yield Buffer.concat(held);
}
