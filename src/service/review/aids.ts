import type { BillRecord } from "../../coding/bill-record.ts";
import { codeNamer } from "../../coding/code-names.ts";
import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { foldText } from "../../text/fold.ts";
import type { Explanation, Prediction } from "../../topics/prediction.ts";
import type { BillView } from "../bills/bill-view.ts";
import type { Context } from "../context.ts";
import { codebookOf, projectOf } from "../project.ts";
import { similarBills } from "./similar.ts";

const SUGGESTIONS = 5;
const MAX_TWINS_COUNTED = 1000;

/** What helps a person to code a bill. Where `view` withholds the prediction, nothing here comes from a model. */
export async function aidsFor({ store, live }: Context, person: Person, bill: BillRecord, view: BillView) {
  const codebook = await codebookOf(store);
  const subtopics = (await projectOf(store)).code_subtopics && codebook.majors.some(({ minors }) => minors.length > 0);
  const explained = view.prediction && (await live.current()).model?.classify([bill], { explain: true })[0];
  const namer = codeNamer(codebook);
  const suggested = view.prediction ? suggestions(view.prediction, explained ?? undefined, subtopics) : [];
  return {
    subtopics,
    suggestions: suggested.map(({ confidence, ...codes }) => ({ ...namer({ ...codes, codebook: null }), confidence })),
    title_parts: titleParts(bill.title, explained?.top_words ?? []),
    twins: (await store.bills.count(filterTerms({ title_key: bill.title_key }), MAX_TWINS_COUNTED + 1)) - 1,
    similar: await similarBills(store, person, bill),
  };
}

/** The stored prediction comes first, as that is what the coding will record as seen. */
function suggestions(stored: Prediction, explained: (Prediction & Explanation) | undefined, subtopics: boolean) {
  const first = ({ predicted_major: major, predicted_minor: minor, confidence, minor_confidence }: Prediction) =>
    subtopics && minor
      ? { major, minor, confidence: minor_confidence ?? confidence }
      : { major, minor: null, confidence };
  const { runners_up = [], minor_runners_up = [] } = explained ?? {};
  const all = [
    ...[stored, explained ?? stored].map(first),
    ...(subtopics ? minor_runners_up : []).map(({ major, minor, confidence }) => ({ major, minor, confidence })),
    ...runners_up.map(({ major, confidence }) => ({ major, minor: null, confidence })),
  ];
  const isFirst = (one: (typeof all)[number], at: number) =>
    at === all.findIndex(({ major, minor }) => major === one.major && (minor === one.minor || one.minor === null));
  return all.filter((one, at) => one.major !== null && isFirst(one, at)).slice(0, SUGGESTIONS);
}

/** The title in pieces that join up to the whole. A weighty word is a piece of its own, weighted from 0 to 1. */
function titleParts(title: string, words: Explanation["top_words"]): { text: string; weight: number }[] {
  const parts: { text: string; weight: number }[] = [];
  for (const text of title.split(/([\p{L}\p{N}\p{M}]+)/u).filter(Boolean)) {
    const folded = foldText(text);
    const weight = (words.find(({ word }) => word === folded)?.weight ?? 0) / (words[0]?.weight ?? 1);
    const last = parts.at(-1);
    if (weight === 0 && last?.weight === 0) last.text += text;
    else parts.push({ text, weight });
  }
  return parts;
}
