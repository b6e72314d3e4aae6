import type { Graph } from "../graph/graph.ts";
import { type MemberMeasure, type MemberMeasures, memberMeasures } from "../graph/member-measures.ts";

type Trait = "party" | "state" | "gender";

interface Feature {
  readonly label: string;
  /** What the roster must say for the feature to have a value. */
  readonly trait?: Trait;
  /** `team` is the sponsor and the cosponsors. */
  of(team: readonly MemberMeasures[], sponsor: MemberMeasures): number;
}

const mean = (measure: MemberMeasure, name: string): Feature => ({
  label: `Mean ${name}`,
  of: (team) => team.reduce((sum, member) => sum + member[measure], 0) / team.length,
});

const having = (team: readonly MemberMeasures[], trait: Trait, value: string) =>
  team.reduce((count, member) => count + Number(member[trait] === value), 0);

const shareWith = (trait: Trait, value: string, name: string): Feature => ({
  label: `Share ${name}`,
  trait,
  of: (team) => having(team, trait, value) / team.length,
});

/** Zero for a bill with no cosponsor, which is the reading that comes nearest to the paper's statistics. */
const likeSponsor = (trait: Trait): Feature => ({
  label: `Same ${trait} as sponsor`,
  trait,
  of(team, sponsor) {
    const value = sponsor[trait];
    return value === null || team.length === 1 ? 0 : (having(team, trait, value) - 1) / (team.length - 1);
  },
});

/** The 21 features of Perozo, Garcia and Banerjee (2016), in the order of their tables. */
export const FEATURES = {
  mean_clustering: mean("clustering", "clustering"),
  sponsors: { label: "Number of sponsors", of: (team) => team.length } as Feature,
  mean_in_degree: mean("in_degree", "in-degree"),
  mean_out_degree: mean("out_degree", "out-degree"),
  mean_pagerank: mean("pagerank", "PageRank"),
  mean_hub: mean("hub", "hub score"),
  mean_authority: mean("authority", "authority score"),
  mean_betweenness: mean("betweenness", "betweenness"),
  mean_closeness: mean("closeness", "closeness"),
  same_party: likeSponsor("party"),
  share_democrat: shareWith("party", "D", "Democrat"),
  share_republican: shareWith("party", "R", "Republican"),
  share_independent: shareWith("party", "I", "Independent"),
  same_state: likeSponsor("state"),
  share_ca: shareWith("state", "CA", "from California"),
  share_tx: shareWith("state", "TX", "from Texas"),
  share_fl: shareWith("state", "FL", "from Florida"),
  share_ny: shareWith("state", "NY", "from New York"),
  same_gender: likeSponsor("gender"),
  share_women: shareWith("gender", "F", "women"),
  share_men: shareWith("gender", "M", "men"),
};

export type FeatureName = keyof typeof FEATURES;
export const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

/** A feature of party, state or gender is null when that is known of no member. */
export interface BillFeatures extends Readonly<Record<FeatureName, number | null>> {
  readonly bill_id: string;
  readonly sponsor_id: string;
  /** Null when the records do not say. */
  readonly passed_house: 0 | 1 | null;
}

export type DecidedBill = BillFeatures & { readonly passed_house: 0 | 1 };

export function decidedOf(bills: readonly BillFeatures[]): DecidedBill[] {
  return bills.filter((bill): bill is DecidedBill => bill.passed_house !== null);
}

/** One row for each bill that has a sponsor. The measures are of the whole graph, later signatures included. */
export function billFeatures(graph: Graph): BillFeatures[] {
  const members = memberMeasures(graph);
  const features = Object.entries(FEATURES).map(([name, { trait, of }]) => ({
    name,
    of: trait && members.every((member) => member[trait] === null) ? () => null : of,
  }));
  return graph.bills
    .filter(({ sponsor }) => sponsor >= 0)
    .map((bill) => {
      const { bill_id, passed_house, sponsor, signers } = bill;
      // In one order, so that equal teams have exactly equal means and tie in a rank test.
      const team = [sponsor, ...signers.map(({ member }) => member)].sort((a, b) => a - b).map((at) => members[at]);
      return Object.fromEntries([
        ["bill_id", bill_id],
        ["sponsor_id", members[sponsor].legislator_id],
        ["passed_house", bill.outcome_unknown ? null : Number(passed_house)],
        ...features.map(({ name, of }) => [name, of(team, members[sponsor])]),
      ]);
    });
}
