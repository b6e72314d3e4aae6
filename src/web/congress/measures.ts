import type { MemberMeasure } from "../../network/graph/member-measures.ts";

/** Each measure's name, and what it means. */
export const MEASURES: Record<MemberMeasure, readonly [label: string, meaning?: string]> = {
  bills_sponsored: ["Sponsored", "Bills and resolutions"],
  bills_passed: ["Passed the House"],
  signatures_given: ["Signatures given"],
  signatures_received: ["Signatures received"],
  in_degree: ["Supporters", "Members who signed for them"],
  out_degree: ["Supported", "Members whom they signed for"],
  clustering: ["Clustering", "Their partners are tied to each other"],
  pagerank: ["PageRank", "Supported by the well supported"],
  hub: ["Hub", "Signs for authorities"],
  authority: ["Authority", "Supported by hubs"],
  betweenness: ["Betweenness", "Lies between other members"],
  closeness: ["Closeness", "Few steps from everyone"],
  connectedness: ["Connectedness", "Fowler's: close by strong ties"],
};

export const figure = (value: number) =>
  value.toLocaleString(
    "en-US",
    Number.isInteger(value) ? {} : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 },
  );
