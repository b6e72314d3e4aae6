import { FEATURES } from "./features.js";

await FEATURES[process.argv[2]].library();
