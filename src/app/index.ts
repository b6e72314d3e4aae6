export { InputError } from "../errors/input-error.ts";
export { loadCodebook } from "../formats/codebooks/codebook-file.ts";
export type { TableFormat } from "../formats/tables/table-format.ts";
export type { AcceptanceSettings, ReviewReason } from "../topics/acceptance.ts";
export type { Bill, CodedBill } from "../topics/bills.ts";
export type { Codebook, Major, Scheme, Topic } from "../topics/codebooks/codebook.ts";
export { type CodebookRow, codebookFromRows } from "../topics/codebooks/from-rows.ts";
export type { Evaluation } from "../topics/evaluation/evaluate.ts";
export type { ExperimentName } from "../topics/experiments/names.ts";
export type { ExplainedPrediction, Explanation, Prediction } from "../topics/prediction.ts";
export type { AcceptanceSummary, ClassifyOptions, TopicModel } from "../topics/topic-model.ts";
export type { TrainingReport } from "../topics/training/train.ts";
export type { BillSource } from "./bill-source.ts";
export { type ClassifyFileOptions, type ClassifySummary, classifyFile } from "./classify-file.ts";
export { type EvaluateOptions, evaluateTopicModel } from "./evaluate.ts";
export { type ExperimentOptions, type ExperimentOutcome, runExperiment } from "./experiment.ts";
export { loadTopicModel, saveTopicModel } from "./models.ts";
export { type TrainOptions, trainTopicModel } from "./train.ts";

// Congress records

export type { ConvertReport, FolderSummary, SyncReport } from "../formats/congress/recorded.ts";
export type { Congress, Legislator, Measure, Seat, Signature } from "../network/congress.ts";
export { type Day, dayOf, isoDateOf } from "../network/days.ts";
export {
  type ConvertOptions,
  convertRecords,
  loadCongress,
  type SyncOptions,
  syncCongresses,
} from "./congress-files.ts";

// The cosponsorship network

export type { BillFeatures, FeatureName } from "../network/analysis/bill-features.ts";
export type { Comparison } from "../network/analysis/comparison.ts";
export type { Graph } from "../network/graph/graph.ts";
export { layoutOf, type MemberPlace } from "../network/graph/layout.ts";
export type { MemberMeasures } from "../network/graph/member-measures.ts";
export type { NetworkSummary } from "../network/graph/summary.ts";
export { memberTies, strongestTies, type Tie } from "../network/graph/ties.ts";
export { type SyntheticOptions, syntheticCongress } from "../network/synthetic/synthetic-congress.ts";
export {
  compareNetworks,
  loadNetwork,
  type NetworkSource,
  networkBills,
  networkEdges,
  networkMembers,
  networkSummary,
  writeComparisonReport,
} from "./network.ts";
export { type ExportNetworkOptions, exportNetwork } from "./network-export.ts";
export type { NetworkOptions } from "./network-source.ts";

// Forecasts of passage

export type { PassageEvaluation } from "../network/passage/evaluation/evaluate.ts";
export type { PassageForecast, PassageForecaster, PassageStatus } from "../network/passage/forecaster.ts";
export type { PassageModel, PassageTraining } from "../network/passage/parameters.ts";
export type { Reason } from "../network/passage/reasons.ts";
export {
  type EvaluatePassageOptions,
  evaluatePassage,
  type ForecasterOptions,
  type PredictPassageOptions,
  passageForecaster,
  predictPassage,
  type TrainPassageOptions,
  trainPassageModel,
  writePassageReport,
} from "./passage.ts";
export { loadPassageModel, savePassageModel } from "./passage-models.ts";

// Forecasts of cosponsors

export type { LinkEvaluation } from "../network/links/evaluation.ts";
export type { LinkModel } from "../network/links/link-model.ts";
export { LINK_METHODS, type LinkMethod, type LinkQuestion } from "../network/links/methods.ts";
export type { LinkOutlook } from "../network/links/outlook.ts";
export type {
  BillDraft,
  PairScore,
  PartnerSuggestion,
  SignerSuggestion,
  SignerSuggestions,
} from "../network/links/suggestions.ts";
export type { TriadClosure } from "../network/links/triad-closure.ts";
export type { NamedWeight } from "../network/links/walk/weight-names.ts";
export { loadLinkModel, saveLinkModel } from "./link-models.ts";
export { writeLinkReport } from "./link-report.ts";
export {
  evaluateLinks,
  type LinkEvaluationOptions,
  type LinkOptions,
  type LinkTrainingOptions,
  predictLinks,
  prepareLinks,
  trainLinkModel,
  triadClosure,
  walkWeights,
} from "./links.ts";
