import { Refusal } from "../errors/refusal.ts";
import { quoted } from "../errors/wording.ts";
import { SOLE } from "../store/collections.ts";
import { update } from "../store/documents.ts";
import type { ProjectCodebook } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { type Codebook, topicNamer } from "../topics/codebooks/codebook.ts";
import { fitsCodebook } from "../topics/training/choose-codebook.ts";
import type { Context } from "./context.ts";
import { addFirstModel, HOPPER, openModelFile } from "./models/promotion.ts";
import { findVersion, parametersOf, recordEvent } from "./models/versions.ts";
import { changeProject, codebookOf, hasBills, projectOf } from "./project.ts";

const OUTGROWN = "The project took a codebook that lacks its codes.";

export function writeCodebook(store: Store, codebook: Codebook): Promise<ProjectCodebook> {
  return update(store.codebook, SOLE, () => ({ ...codebook, name: codebook.name ?? "own-labels" }));
}

/** Any codebook will do while there are no bills. After that it may only gain codes and change their words. */
export async function setCodebook(context: Context, codebook: Codebook): Promise<ProjectCodebook> {
  const { store } = context;
  if (await hasBills(store)) {
    checkKeepsCodes(await codebookOf(store), codebook);
    return writeCodebook(store, codebook);
  }
  const fitting: string[] = [];
  for (const version of (await projectOf(store)).live_versions) {
    if (fitsCodebook(await parametersOf(store, version), codebook)) fitting.push(version);
    else
      await recordEvent(store, await findVersion(store, version), {
        event: "rolled_back",
        reason: OUTGROWN,
        by: HOPPER,
      });
  }
  // In this order, no model is ever live under a codebook that lacks its codes.
  await changeProject(store, () => ({ live_versions: fitting }));
  const written = await writeCodebook(store, codebook);
  const shipped = fitting.length === 0 && (await openModelFile(context.shippedModel));
  if (shipped && fitsCodebook(shipped.parameters, codebook)) {
    const version = await addFirstModel(store, shipped, "shipped");
    await changeProject(store, () => ({ live_versions: [version] }));
  }
  return written;
}

function checkKeepsCodes(current: ProjectCodebook, next: Codebook): void {
  const nameOf = topicNamer(next);
  const [lost] = current.majors.flatMap(({ code, minors }) =>
    nameOf(code) === undefined ? [code] : minors.flatMap((minor) => (nameOf(code, minor.code) ? [] : [minor.code])),
  );
  if (lost === undefined && (current.scheme === null || current.scheme === next.scheme)) return;
  throw new Refusal(
    "conflict",
    `This project has bills in ${current.name}, and the new codebook ` +
      (lost === undefined ? `is not a form of ${current.scheme}. ` : `lacks its code ${quoted(lost)}. `) +
      "Keep every code, or start a project in another data folder.",
  );
}
