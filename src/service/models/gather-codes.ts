import { createHash } from "node:crypto";
import { humanCodeOf } from "../../coding/human-codes.ts";
import { filterTerms } from "../../coding/terms.ts";
import type { Progress } from "../../jobs/attempt.ts";
import { pagesOf, valuesOf } from "../../store/documents.ts";
import type { ProjectCodebook } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { HumanCode } from "../../topics/retraining/outcome.ts";

/** Every code that a person gave, and a digest that changes when any of them does. */
export async function gatherCodes(store: Store, codebook: ProjectCodebook, progress: Progress) {
  const terms = filterTerms({ by_person: true });
  const total = await store.bills.count(terms);
  const hash = createHash("sha256").update(JSON.stringify(codebook));
  const codes: HumanCode[] = [];
  for await (const page of pagesOf(store.bills, terms)) {
    progress(Math.min(1, codes.length / total));
    for (const code of valuesOf(page).flatMap((bill) => humanCodeOf(bill, codebook.name) ?? [])) {
      codes.push(code);
      hash.update(JSON.stringify([code.title, code.major, code.minor, code.codebook]));
    }
  }
  return { codes, digest: hash.digest("hex") };
}
