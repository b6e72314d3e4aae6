import { withContext, withoutCreating } from "../app/context.ts";
import { readSettings } from "../app/settings.ts";
import { counted } from "../errors/wording.ts";
import { loadCodebook } from "../formats/codebooks/codebook-file.ts";
import { codebookOf, liveVersion, projectOf } from "../service/project.ts";
import { setCodebook } from "../service/set-codebook.ts";
import { alignedRows, print } from "./terminal.ts";

export async function runCodebook(nameOrPath: string | undefined): Promise<void> {
  const given = nameOrPath === undefined ? undefined : await loadCodebook(nameOrPath);
  await (given ? withContext : withoutCreating)(readSettings(), async (context) => {
    const { name, majors } = await (given ? setCodebook(context, given) : codebookOf(context.store));
    const rows = majors.map((major) => [major.code, major.name, counted(major.minors.length, "subtopic")]);
    await print(`The project codes in ${name}:\n${alignedRows(rows, 2)}`);
    if (liveVersion(await projectOf(context.store)) === null) {
      console.error("No model fits this codebook yet, so every bill goes to review until a retraining makes one.");
    }
  });
}
