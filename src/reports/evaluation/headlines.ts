import type { Evaluation } from "../../topics/evaluation/evaluate.ts";
import { percent, range } from "../format.ts";

export function evaluationHeadlines({ accuracy, accuracy_interval, accepted, unseen, macro_f1 }: Evaluation) {
  const part = ({ accuracy, coverage, interval }: Evaluation["accepted"]) => ({
    value: percent(accuracy),
    detail: interval ? `${range(interval)}, on ${percent(coverage)} of the bills` : "There are none",
  });
  return [
    { name: "Accuracy on all bills", value: percent(accuracy), detail: `95% interval ${range(accuracy_interval)}` },
    { name: "On accepted bills", ...part(accepted) },
    ...(unseen.coverage < 1 ? [{ name: "On titles new to the model", ...part(unseen) }] : []),
    { name: "Macro F1", value: percent(macro_f1), detail: "Each topic counts alike" },
  ];
}
