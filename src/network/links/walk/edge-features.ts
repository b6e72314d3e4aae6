import { entryOf, type Matrix, transposed } from "../../../learn/dense.ts";
import type { SigningRecord } from "../record.ts";
import { tiesOf } from "../ties.ts";

/** Of the edge from one member to another. */
export type EdgeFeature = (from: number, to: number) => number;

export const isTopicFeature = (name: string) => name.startsWith("topic_");
export const TOPIC_SHARE = "topic_share_";

const logOf =
  (matrix: Matrix): EdgeFeature =>
  (from, to) =>
    Math.log1p(entryOf(matrix, from, to));

/** The share of the bills that `from` signed for `to` which are on the topic. */
export function topicShare({ size, bills, ties }: SigningRecord, topic: string): EdgeFeature {
  const onTopic = tiesOf(
    size,
    bills.filter((bill) => bill.topic === topic),
  );
  return (from, to) => entryOf(onTopic, from, to) / (entryOf(ties, from, to) || 1);
}

/** A feature is left out when the records lack what it needs. */
export function edgeFeaturesOf(record: SigningRecord): Map<string, EdgeFeature> {
  const { ties, edges, closeTies, freshTies, lastTies, roster, committees, topics, asSponsor } = record;
  const ofTarget = (name: string): EdgeFeature | null => {
    const column = asSponsor[name];
    return column && ((_, to) => column[to]);
  };
  const shares = (trait: "party" | "state" | "gender"): EdgeFeature | null =>
    roster && ((from, to) => Number(roster[trait].isShared(from, to)));
  const matches = topics.matches();
  const features: Record<string, EdgeFeature | null> = {
    signed: (from, to) => entryOf(edges, from, to),
    count: logOf(ties),
    small_bills: logOf(closeTies),
    recency: logOf(freshTies),
    reciprocity: logOf(transposed(ties)),
    last_congress: lastTies && logOf(lastTies),
    same_party: shares("party"),
    same_state: shares("state"),
    same_gender: shares("gender"),
    shared_committees: committees && logOf(committees.shared),
    sponsor_popularity: ofTarget("sponsor_popularity"),
    sponsor_recent_signatures: ofTarget("sponsor_fresh_signatures"),
    sponsor_bills: ofTarget("sponsor_bills"),
    sponsor_recent_bills: ofTarget("sponsor_fresh_bills"),
    sponsor_activity: ofTarget("sponsor_activity"),
    sponsor_last_congress: ofTarget("last_sponsor_popularity"),
    sponsor_in_majority: ofTarget("roster_sponsor_majority"),
    sponsor_bipartisanship: ofTarget("roster_sponsor_crossing"),
    topic_match: (from, to) => entryOf(matches, from, to),
  };
  for (const topic of [...topics.joined.keys()].sort()) features[TOPIC_SHARE + topic] = topicShare(record, topic);
  return new Map(Object.entries(features).flatMap(([name, feature]) => (feature ? [[name, feature]] : [])));
}
