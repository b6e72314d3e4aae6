import { linkModelPath } from "../app/link-models.ts";
import { predictLinks, prepareLinks } from "../app/links.ts";
import { InputError } from "../errors/input-error.ts";
import { writeRecords } from "../formats/tables/write-records.ts";
import type { LinkQuestion } from "../network/links/methods.ts";
import type { ModelFlags, OutputFlags } from "./options.ts";
import { checkNotOverwritten } from "./overwrite.ts";

interface Flags extends ModelFlags, OutputFlags {
  readonly asOf?: string;
  readonly top?: number;
}

const PAIR_COLUMNS = ["cosponsor_id", "sponsor_id", "score"] as const;
const SIGNER_COLUMNS = ["legislator_id", "name", "party", "state", "probability", "reasons"] as const;

export async function runPredict(folders: string[], flags: Flags & LinkQuestion): Promise<void> {
  checkNotOverwritten(flags.out, [...folders, linkModelPath(flags.model), flags.topicModel]);
  await writeRecords({ path: flags.out, format: flags.format }, PAIR_COLUMNS, await predictLinks(folders, flags));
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
  checkNotOverwritten(flags.out, [...folders, linkModelPath(flags.model), flags.topicModel]);
  const { suggestions } = (await prepareLinks(folders, flags)).signers(draft ?? given[0], flags);
  const rows = suggestions.map(({ probability, reasons, ...member }) => ({
    ...member,
    probability: probability && Number(probability.toPrecision(4)),
    reasons: reasons.join("; "),
  }));
  await writeRecords({ path: flags.out, format: flags.format }, SIGNER_COLUMNS, rows);
}
