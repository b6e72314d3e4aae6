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
