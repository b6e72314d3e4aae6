import mongoose, { type mongo } from "mongoose";
import { InputError } from "../../errors/input-error.ts";
import { Unavailable } from "../../errors/refusal.ts";

const DUPLICATE_KEY = 11000;
const NOT_LET_IN = [13, 18, 8000];

/** A request must hear of an outage at once. A job's thread may train for minutes without hearing the server. */
const PROMPT = { serverSelectionTimeoutMS: 1500, connectTimeoutMS: 2500, heartbeatFrequencyMS: 500 };
const PATIENT = { serverSelectionTimeoutMS: 5000, connectTimeoutMS: 30_000, heartbeatFrequencyMS: 10_000 };

export interface Connection {
  readonly db: mongo.Db;
  close(): Promise<void>;
}

/** The driver's messages may quote the address with its password, so none is passed on. */
export async function connect(uri: string, { isPrompt = false } = {}): Promise<Connection> {
  const connection = mongoose.createConnection();
  try {
    await connection.openUri(uri, {
      ...(isPrompt ? PROMPT : PATIENT),
      ...(!/^[^/]+\/\/[^/?]+\/[^?]/.test(uri) && { dbName: "hopper" }),
      serverMonitoringMode: "poll",
      socketTimeoutMS: isPrompt ? 20_000 : 120_000,
      readPreference: "primary",
      // Each by itself, or the same option in the address would count for more.
      w: "majority",
      journal: true,
    });
    const db = connection.db as mongo.Db;
    // A server that wants a password says so only when it is asked for data.
    await db.listCollections({}, { nameOnly: true }).toArray();
    return { db, close: () => connection.close() };
  } catch (error) {
    await connection.close();
    throw refusalToConnect(error as Error & { code?: number });
  }
}

function refusalToConnect({ name, code }: Error & { code?: number }): Error {
  if (NOT_LET_IN.includes(code as number)) {
    return new InputError("MongoDB does not let Hopper in. Check the user, password and authSource in MONGODB_URI.");
  }
  if (/Selection|Network/.test(name) || typeof code === "string") {
    return new Unavailable("MongoDB does not answer. Check that it is running, and check MONGODB_URI.");
  }
  return new InputError("MONGODB_URI cannot be used. Check its options, and percent-encode any password in it.");
}

/** Whatever goes wrong between here and the server is an outage to the rest of Hopper. */
export function asOutage(error: unknown): never {
  if (!(error instanceof mongoose.mongo.MongoError)) throw error;
  throw new Unavailable(`MongoDB cannot answer (${(error as mongo.MongoServerError).codeName ?? error.name}).`);
}

export function unlessDuplicate(error: mongo.MongoBulkWriteError): undefined {
  const causes = [error.writeErrors ?? [], error].flat();
  if (causes.some(({ code }) => code !== DUPLICATE_KEY) || error.result?.getWriteConcernError()) throw error;
}

/** The server's clock is the only one that all processes share. */
export async function serverTime(db: mongo.Db): Promise<number> {
  return (await db.command({ hello: 1 })).localTime.getTime();
}
