import { InputError } from "../../errors/input-error.ts";
import type { Warn } from "../../errors/warnings.ts";
import type { CodedBill } from "../bills.ts";
import { BUILT_IN_CODEBOOKS } from "../codebooks/built-in.ts";
import type { Codebook, Scheme } from "../codebooks/codebook.ts";
import { codebookFromLabels } from "../codebooks/from-labels.ts";
import { schemeOf, typedLabels } from "../codebooks/read-codes.ts";
import type { ModelParameters } from "../parameters.ts";

/** The stated codebook, else the base model's, else the one that the rows name, else the labels as given. */
export function chooseCodebook(
  bills: readonly CodedBill[],
  options: { codebook?: Codebook; codedIn?: Scheme; base?: ModelParameters; warn: Warn },
): Codebook {
  const { codebook, codedIn, base, warn } = options;
  if (codebook && base) checkFitsBase(codebook, base);
  if (codebook) return codebook;
  if (base) return base.codebook.name ? base.codebook : codebookFromLabels(typedLabels(bills), base.codebook, warn);
  const schemes = new Set(bills.map((bill) => schemeOf(bill) ?? codedIn));
  if (schemes.has("pap-2014")) return BUILT_IN_CODEBOOKS["pap-2014"];
  if (schemes.has("pap-legacy")) return BUILT_IN_CODEBOOKS["pap-legacy"];
  return codebookFromLabels(typedLabels(bills), undefined, warn);
}

/** Whether the codebook has every code that the model can give, with the same meaning. */
export function fitsCodebook({ codebook: earlier, ensemble, subtopics }: ModelParameters, codebook: Codebook): boolean {
  const hasEveryCode = ensemble.labels.every((label, index) => {
    const major = codebook.majors.find(({ code }) => code === label);
    return major && (subtopics[index]?.minors ?? []).every((minor) => major.minors.some(({ code }) => code === minor));
  });
  return hasEveryCode && (earlier.scheme === null || earlier.scheme === codebook.scheme);
}

function checkFitsBase(codebook: Codebook, base: ModelParameters): void {
  if (fitsCodebook(base, codebook)) return;
  throw new InputError(
    `The base model codes in ${base.codebook.name ?? "its own labels"}, which the codebook ${codebook.name} does not ` +
      "contain. Leave out --codebook to keep the base model's, or leave out --base to train afresh.",
  );
}
