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
