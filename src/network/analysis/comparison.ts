import { InputError } from "../../errors/input-error.ts";
import { counted } from "../../errors/wording.ts";
import { meanOf } from "../../learn/moments.ts";
import type { Graph } from "../graph/graph.ts";
import { type NetworkSummary, summaryOf } from "../graph/summary.ts";
import { billFeatures, decidedOf, FEATURE_NAMES, type FeatureName } from "./bill-features.ts";
import { cautionsAbout } from "./cautions.ts";
import { type ClassifierScore, classifierScores, type FeatureSet, meanRates, type Rates } from "./classifiers.ts";
import { type FeatureTest, featureTests } from "./feature-tests.ts";

/** The House lifted its cap of 25 sponsors a bill during this Congress, which so belongs to neither era. */
const CAP_LIFTED = 96;
/** With fewer, holding one out would leave an outcome with no example. */
const MIN_OF_AN_OUTCOME = 2;

export interface CongressComparison
  extends Pick<NetworkSummary, "congress" | "synthetic" | "as_of" | "topic" | "topic_name" | "members" | "edges"> {
  /** Bills and resolutions that have a sponsor and a known outcome. */
  readonly bills: number;
  readonly passed: number;
  readonly always_fails_accuracy: number;
  readonly features: readonly FeatureTest[];
  readonly classifiers: readonly ClassifierScore[];
}

/** Plain means over the Congresses given from one era. */
export interface EraComparison {
  readonly era: "capped" | "uncapped";
  readonly congresses: readonly number[];
  readonly always_fails_accuracy: number;
  readonly features: readonly { readonly feature: FeatureName; readonly mutual_information: number }[];
  readonly classifiers: readonly (Rates & { readonly feature_set: FeatureSet })[];
}

export interface Comparison {
  readonly congresses: readonly CongressComparison[];
  readonly eras: readonly EraComparison[];
  /** What a reader must know before quoting the figures. */
  readonly cautions: readonly string[];
}

/** The analysis of Perozo, Garcia and Banerjee (2016), on each Congress apart. */
export function comparisonOf(graphs: readonly Graph[]): Comparison {
  const congresses = graphs.map(compareWithin);
  const eras = [
    ...meansOver(
      "capped",
      congresses.filter(({ congress }) => congress < CAP_LIFTED),
    ),
    ...meansOver(
      "uncapped",
      congresses.filter(({ congress }) => congress > CAP_LIFTED),
    ),
  ];
  return { congresses, eras, cautions: cautionsAbout(graphs) };
}

function compareWithin(graph: Graph): CongressComparison {
  const bills = decidedOf(billFeatures(graph));
  const passed = bills.filter(({ passed_house }) => passed_house).length;
  if (Math.min(passed, bills.length - passed) < MIN_OF_AN_OUTCOME) {
    throw new InputError(
      `Congress ${graph.number} has ${counted(bills.length, "bill")} with a sponsor and a known outcome, of which ${passed} passed the House. ` +
        `A comparison needs at least ${MIN_OF_AN_OUTCOME} that passed and ${MIN_OF_AN_OUTCOME} that did not.`,
    );
  }
  const { congress, synthetic, as_of, topic, topic_name, members, edges } = summaryOf(graph);
  const features = featureTests(bills);
  return {
    congress,
    synthetic,
    as_of,
    topic,
    topic_name,
    members,
    edges,
    bills: bills.length,
    passed,
    always_fails_accuracy: 1 - passed / bills.length,
    features,
    classifiers: classifierScores(bills, features),
  };
}

function meansOver(era: EraComparison["era"], congresses: readonly CongressComparison[]): EraComparison[] {
  if (congresses.length === 0) return [];
  const tests = congresses.flatMap(({ features }) => features);
  const features = FEATURE_NAMES.flatMap((feature) => {
    const values = tests.filter((test) => test.feature === feature).map((test) => test.mutual_information);
    return values.length > 0 ? [{ feature, mutual_information: meanOf(values) }] : [];
  });
  const classifiers = congresses[0].classifiers.map(({ feature_set }, index) => ({
    feature_set,
    ...meanRates(congresses.map(({ classifiers }) => classifiers[index])),
  }));
  const always_fails_accuracy = meanOf(congresses.map((congress) => congress.always_fails_accuracy));
  return [
    { era, congresses: congresses.map(({ congress }) => congress), always_fails_accuracy, features, classifiers },
  ];
}
