import { type Codebook, topicNamer } from "../../../topics/codebooks/codebook.ts";
import type { LinkModel } from "../link-model.ts";
import { TOPIC_SHARE } from "./edge-features.ts";

export interface NamedWeight {
  feature: string;
  meaning: string;
  /** One standard deviation more of the feature multiplies an edge's strength by `exp(weight)`. */
  weight: number;
  weight_without_topics: number | null;
}

/** A step goes from a member to a sponsor. */
const MEANINGS: Record<string, string> = {
  signed: "The member has signed for the sponsor",
  count: "How many of the sponsor's bills",
  small_bills: "How many, with small bills counting most",
  recency: "How recently",
  reciprocity: "The sponsor's signatures for the member",
  last_congress: "Signatures in the last Congress",
  same_party: "Same party",
  same_state: "Same state",
  same_gender: "Same gender",
  shared_committees: "Shared committees",
  sponsor_popularity: "The sponsor's cosponsors",
  sponsor_recent_signatures: "Signatures the sponsor gained lately",
  sponsor_bills: "The sponsor's bills",
  sponsor_recent_bills: "The sponsor's recent bills",
  sponsor_activity: "How much the sponsor signs",
  sponsor_last_congress: "Sponsor's cosponsors, last Congress",
  sponsor_in_majority: "The sponsor is in the majority",
  sponsor_bipartisanship: "The sponsor's cross-party support",
  topic_match: "Interests match the sponsor's topics",
};

/** `codebook` names the topics, if it is the one that the model was trained with. */
export function namedWeights({ walk, walkWithoutTopics, training }: LinkModel, codebook: Codebook): NamedWeight[] {
  const nameOf = topicNamer(codebook);
  return walk.map(({ feature, weight }) => {
    const code = feature.slice(TOPIC_SHARE.length);
    const topic = (codebook.name === training.codebook && nameOf(code)) || `topic ${code}`;
    return {
      feature,
      meaning: MEANINGS[feature] ?? `Share on ${topic}`,
      weight,
      weight_without_topics: walkWithoutTopics.find((other) => other.feature === feature)?.weight ?? null,
    };
  });
}
