import type { Warn } from "../../errors/warnings.ts";
import { hashTitle } from "../../text/title-hash.ts";
import { Tokenizer } from "../../text/tokenizer.ts";
import { type Codebook, compareCodes } from "../codebooks/codebook.ts";
import { type ReadBill, readCodes } from "../codebooks/read-codes.ts";
import type { ModelParameters } from "../parameters.ts";
import { twinGroups } from "../training/examples.ts";
import { withTitles } from "../training/training-set.ts";
import type { HumanCode } from "./outcome.ts";

/** A fifth of 1,500 real bills is too often short of 200 new titles. A change would set aside titles already learned. */
export const ONE_IN = 4;
export const MIN_TEST_TITLES = 200;

export interface HashedCode extends ReadBill {
  readonly bill: HumanCode;
  /** The one that a model trained on the bill would store. */
  readonly hash: number;
}

export interface Split {
  readonly training: readonly HashedCode[];
  /** One bill for each title. */
  readonly test: readonly HashedCode[];
  readonly blindOnly: boolean;
  /** How many titles are aside, but no test because a model was trained on them. */
  readonly seen: number;
}

export const isSetAside = (hash: number) => hash % ONE_IN === 0;

/** Parts the codes into those to learn from and those that can judge fairly between `models` and their successors. */
export function setAside(
  codes: readonly HumanCode[],
  { codebook, models, warn }: { codebook: Codebook; models: readonly ModelParameters[]; warn: Warn },
): Split {
  const hashed = withTitles(readCodes(codes, codebook, { warn }), new Tokenizer(), warn)
    .map(({ title, bill, ...read }): HashedCode => ({ ...read, bill: bill as HumanCode, hash: hashTitle(title) }))
    .sort((a, b) => a.hash - b.hash);
  const known = models.map(({ titleHashes }) => new Set(titleHashes));
  const aside = twinGroups(hashed.filter(({ hash }) => isSetAside(hash)));
  const unseen = aside.filter(([{ hash }]) => !known.some((hashes) => hashes.has(hash))).map(oneOf);
  const blind = unseen.filter(({ bill }) => bill.blind);
  const blindOnly = blind.length >= MIN_TEST_TITLES;
  return {
    training: hashed.filter(({ hash }) => !isSetAside(hash)),
    test: blindOnly ? blind : unseen,
    blindOnly,
    seen: aside.length - unseen.length,
  };
}

/** A blind twin if there is one. Lots are drawn by hash, so that neither the input's order nor any code is favoured. */
function oneOf(twins: readonly HashedCode[]): HashedCode {
  const drawn = twins.map((twin) => {
    const { title, bill_id, committees, policy_area, picked } = twin.bill;
    const key = JSON.stringify([bill_id, title, committees, policy_area, picked, twin.codes, twin.foreignScheme]);
    return { twin, key, lot: hashTitle(key), sighted: Number(!twin.bill.blind) };
  });
  return drawn.sort((a, b) => a.sighted - b.sighted || a.lot - b.lot || compareCodes(a.key, b.key))[0].twin;
}
