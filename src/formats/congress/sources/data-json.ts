import { z } from "zod";
import { type BillDocument, type NamedMember, nameInOrder } from "./bill-record.ts";
import { id, listOf, optionalText, shaped } from "./documents.ts";
import type { Step } from "./outcomes.ts";

/** Files scraped from THOMAS have a `thomas_id`, and those made from BILLSTATUS a `bioguide_id`. */
const member = z.object({
  bioguide_id: optionalText,
  thomas_id: id.nullish(),
  name: optionalText,
  state: optionalText,
});

const action = z.object({
  acted_at: optionalText,
  text: optionalText,
  action_code: optionalText,
  type: optionalText,
  vote_type: optionalText,
  where: optionalText,
  result: optionalText,
});

const bill = z.object({
  bill_id: z.string(),
  updated_at: optionalText,
  introduced_at: optionalText,
  official_title: optionalText,
  titles: listOf(z.object({ title: optionalText, type: optionalText, as: optionalText })),
  sponsor: member.nullish(),
  cosponsors: listOf(member.extend({ sponsored_at: optionalText, withdrawn_at: optionalText })),
  committees: listOf(z.object({ committee_id: optionalText, committee: optionalText })),
  subjects_top_term: optionalText,
  actions: listOf(action),
  history: z
    .object({
      house_passage_result: optionalText,
      house_passage_result_at: optionalText,
      senate_passage_result: optionalText,
      enacted: z.boolean().nullish(),
      enacted_at: optionalText,
    })
    .nullish(),
});

/** The same project keeps votes and amendments in files of the same name. */
export function isDataJson(value: unknown): boolean {
  return (
    value instanceof Object &&
    "bill_id" in value &&
    ("bill_type" in value || "introduced_at" in value) &&
    !("amendment_id" in value)
  );
}

/** Reads a bill's data.json from the unitedstates/congress project. */
export function dataJsonDocument(value: unknown, source: string): BillDocument {
  const data = shaped(bill, value, source);
  const { history } = data;
  const summary = (step: Step, isReached: unknown, date?: string | null) =>
    isReached ? [{ step, date, text: "" }] : [];
  return {
    id: data.bill_id,
    updated: data.updated_at,
    introduced: data.introduced_at,
    officialTitles: [
      ...data.titles
        .filter(({ type }) => type === "official")
        .map(({ title, as }) => ({ text: title ?? "", isAsIntroduced: as === "introduced" })),
      // This is the latest title, so it serves only where the file lists none.
      ...(data.titles.some(({ type }) => type === "official")
        ? []
        : [{ text: data.official_title ?? "", isAsIntroduced: false }]),
    ],
    sponsor: data.sponsor && memberIn(data.sponsor),
    cosponsors: data.cosponsors.map((cosponsor) => ({
      ...memberIn(cosponsor),
      signed: cosponsor.sponsored_at,
      withdrawn: cosponsor.withdrawn_at,
    })),
    committees: data.committees.map(({ committee_id, committee }) => ({
      id: committee_id ?? "",
      name: committee ?? "",
    })),
    policyArea: data.subjects_top_term,
    // `history` alone would not do: it misses some votes, and dates passage from the last one.
    actions: [
      ...data.actions.map((one) => ({
        date: one.acted_at,
        text: one.text ?? "",
        code: one.action_code ?? undefined,
        step: stepOf(one),
      })),
      ...summary("house", history?.house_passage_result === "pass", history?.house_passage_result_at),
      ...summary("senate", history?.senate_passage_result === "pass"),
      ...summary("law", history?.enacted, history?.enacted_at),
    ],
  };
}

function memberIn({ bioguide_id, thomas_id, name, state }: z.output<typeof member>): NamedMember {
  return { bioguide: bioguide_id, thomas: thomas_id, name: name && nameInOrder(name.split(",")), state };
}

function stepOf({ type, vote_type, where, result }: z.output<typeof action>): Step | undefined {
  if (type === "enacted") return "law";
  if (type !== "vote" || result !== "pass" || (vote_type !== "vote" && vote_type !== "vote2")) return undefined;
  return where === "h" ? "house" : "senate";
}
