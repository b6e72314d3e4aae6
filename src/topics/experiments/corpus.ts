import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import { counted } from "../../errors/wording.ts";
import { Tokenizer } from "../../text/tokenizer.ts";
import { congressionalId } from "../bill-id.ts";
import type { CodedBill } from "../bills.ts";
import { BUILT_IN_CODEBOOKS } from "../codebooks/built-in.ts";
import { type Codebook, type Scheme, type Topic, topicNamer } from "../codebooks/codebook.ts";
import { commonCodes } from "../codebooks/crosswalk.ts";
import { type ReadBill, readCodes } from "../codebooks/read-codes.ts";
import { chooseCodebook } from "../training/choose-codebook.ts";
import type { Example } from "../training/examples.ts";
import { trainingSet } from "../training/training-set.ts";

/** Fewer give scores that say nothing. */
const MIN_TITLES = 40;

export interface CorpusBill extends Example {
  /** The title as written. */
  readonly text: string;
}

/** Coded titles to experiment on. It is plain data, so that it can be sent to other threads. */
export interface Corpus {
  readonly codebook: string | null;
  /** By label. */
  readonly topics: readonly Topic[];
  /** Twins are neighbours, and the order does not depend on that of the input. */
  readonly bills: readonly CorpusBill[];
}

export interface CorpusOptions {
  readonly codebook?: Codebook;
  readonly codedIn?: Scheme;
  readonly warn: Warn;
}

/** Keeps titles and majors only. Two codebooks meet in legacy majors, as a model's guess must not serve as the truth. */
export function corpusOf(coded: readonly CodedBill[], options: CorpusOptions): Corpus {
  const { warn } = options;
  const chosen = chooseCodebook(coded, options);
  const read = onceEach(readCodes(coded, chosen, options), warn);
  const isMixed = read.some(({ foreignScheme }) => foreignScheme !== null);
  if (isMixed) warn("Not all the rows are in one codebook, so every code was put in legacy majors.");
  const codebook = isMixed ? BUILT_IN_CODEBOOKS["pap-legacy"] : chosen;
  const majors = read.map(({ bill, codes, foreignScheme }) => {
    const { major } = isMixed ? commonCodes(codes, (foreignScheme ?? chosen.scheme) as Scheme) : codes;
    if (isMixed && !codebook.majors.some(({ code }) => code === major)) {
      throw new InputError(`the code ${major} has no place in pap-legacy. Give the rows of one codebook.`, bill.place);
    }
    return {
      bill: { ...bill, committees: null, policy_area: null },
      codes: { major, minor: null },
      foreignScheme: null,
    };
  });
  const { labels, bills } = trainingSet(majors, codebook, { baseLabels: [], tokenizer: new Tokenizer(), warn });
  const titles = new Set(bills.map(({ hash }) => hash)).size;
  if (titles < MIN_TITLES) {
    throw new InputError(`An experiment needs ${MIN_TITLES} distinct coded titles, and there are ${titles}.`);
  }
  const nameOf = topicNamer(codebook);
  return {
    codebook: codebook.name,
    topics: labels.map((code) => ({ code, name: nameOf(code) ?? code })),
    bills: bills.map(({ source, measure, ...example }) => ({ ...example, text: source.title })),
  };
}

/** A bill that stands in two files would pass for a repeated title. */
function onceEach(read: readonly ReadBill[], warn: Warn): ReadBill[] {
  const ids = new Set<string>();
  const kept = read.filter(({ bill: { bill_id, congress } }) => {
    const id = bill_id && congressionalId(bill_id, congress);
    return !id || (!ids.has(id) && ids.add(id));
  });
  if (kept.length < read.length)
    warn(`Skipped ${counted(read.length - kept.length, "row")} whose bill id came before.`);
  return kept;
}
