import { predictLinks, prepareLinks } from "../app/links.ts";
import { InputError } from "../errors/input-error.ts";
import type { Cell } from "../formats/tables/table.ts";
import { type TableFormat, writeTable } from "../formats/tables/write-table.ts";
import type { LinkQuestion } from "../network/links/methods.ts";
import { checkOutput, type ModelFlags, modelFiles } from "./link-output.ts";

interface Flags extends ModelFlags {
  readonly asOf?: string;
  readonly top?: number;
  readonly out?: string;
  readonly format?: TableFormat;
}

const BATCH_ROWS = 5000;

function write({ out, format }: Flags, columns: string[], rows: Cell[][]): Promise<void> {
  async function* batches() {
    for (let at = 0; at < rows.length; at += BATCH_ROWS) yield rows.slice(at, at + BATCH_ROWS);
  }
  return writeTable({ path: out, format }, columns, batches());
}

export async function runPredict(folders: string[], flags: Flags & LinkQuestion): Promise<void> {
  checkOutput("--out", flags.out, folders, modelFiles(flags));
  const pairs = await predictLinks(folders, flags);
  const rows = pairs.map(({ cosponsor_id, sponsor_id, score }) => [cosponsor_id, sponsor_id, score]);
  await write(flags, ["cosponsor_id", "sponsor_id", "score"], rows);
}

export async function runSuggest(
  given: string[],
  flags: Flags & { title?: string; sponsor?: string; otherParty?: boolean },
): Promise<void> {
  const { title, sponsor } = flags;
  if ((title === undefined) !== (sponsor === undefined))
    throw new InputError("A draft needs both --title and --sponsor.");
  const draft = title !== undefined && sponsor !== undefined ? { title, sponsor_id: sponsor } : undefined;
  const folders = given.slice(draft ? 0 : 1);
  if (folders.length === 0) throw new InputError("Give a bill's id, and then at least one Congress folder.");
  checkOutput("--out", flags.out, folders, modelFiles(flags));
  const { suggestions } = (await prepareLinks(folders, flags)).signers(draft ?? given[0], flags);
  const rows = suggestions.map(({ legislator_id, name, party, state, probability, reasons }) => [
    legislator_id,
    name,
    party,
    state,
    probability && Number(probability.toPrecision(4)),
    reasons.join("; "),
  ]);
  await write(flags, ["legislator_id", "name", "party", "state", "probability", "reasons"], rows);
}
