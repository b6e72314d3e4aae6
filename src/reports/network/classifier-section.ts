import type { Comparison } from "../../network/analysis/comparison.ts";
import { type Content, html } from "../html.ts";
import { paragraph, section, table } from "../parts.ts";
import { eraInWords, RATE_COLUMNS, rateRows, scopeInWords } from "./wording.ts";

export function classifierSection({ congresses, eras }: Comparison): Content {
  const means = eras.filter((era) => era.congresses.length > 1);
  return section(
    "How well the features classify",
    paragraph(
      "Each bill was classified by a Gaussian naive Bayes model fitted to all the other bills of its Congress. The top ",
      "five and top three are the significant features with the most mutual information. Most bills fail, so accuracy ",
      'means little except beside that of always answering "fails".',
      means.length > 0 &&
        " The capped Congresses are those before the 96th, when a bill could have at most 25 sponsors.",
    ),
    means.map((era) => table(html`<b>${eraInWords(era)}</b>`, RATE_COLUMNS, rateRows(era))),
    congresses.map((congress) => table(html`<b>${scopeInWords(congress)}</b>`, RATE_COLUMNS, rateRows(congress))),
  );
}
