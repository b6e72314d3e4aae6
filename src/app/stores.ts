import type { MongoOptions } from "../store/mongo/options.ts";
import { holdsDatabase, openDataFolder, replaceDatabase } from "../store/sqlite/data-folder.ts";
import type { Store } from "../store/store.ts";
import type { Settings } from "./settings.ts";

// The one place that chooses between the two kinds of store.

export type StoreSettings = Pick<Settings, "dataFolder"> & Partial<Pick<Settings, "mongoUri">>;

const mongo = () => import("../store/mongo/database.ts");

/** The embedded store needs neither option: it has its own index, and its locks cannot be lost. */
export async function openStore({ dataFolder, mongoUri }: StoreSettings, options: MongoOptions = {}): Promise<Store> {
  return mongoUri ? (await mongo()).openMongoStore(mongoUri, options) : openDataFolder(dataFolder);
}

export async function holdsProject({ dataFolder, mongoUri }: StoreSettings): Promise<boolean> {
  return mongoUri ? (await mongo()).holdsMongoProject(mongoUri) : holdsDatabase(dataFolder);
}

/** All or nothing. Returns where the project that was there is kept, if there was one. */
export async function replaceProject({ dataFolder, mongoUri }: StoreSettings, fill: (store: Store) => Promise<void>) {
  return mongoUri ? (await mongo()).replaceMongoProject(mongoUri, fill) : replaceDatabase(dataFolder, fill);
}

/** For messages: where the project is, with no password, and the setting that says so. */
export function placeOf({ dataFolder, mongoUri }: StoreSettings): { place: string; setting: string } {
  return mongoUri
    ? { place: "the MongoDB database", setting: "MONGODB_URI" }
    : { place: dataFolder, setting: "HOPPER_DATA" };
}
