import { writeFileSync } from "node:fs";
import { openApiYaml } from "../src/http/openapi.ts";

writeFileSync(new URL("../openapi.yaml", import.meta.url), openApiYaml());
