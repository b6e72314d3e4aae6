import type { Routing } from "../../coding/arrival.ts";
import type { BillFacts, MachineCode, RuleCode } from "../../coding/bill-record.ts";
import { describePattern, fits, type Rule } from "../../coding/rules.ts";
import type { ModelVersion, Project } from "../../store/records.ts";
import { normalTitle } from "../../text/title-index.ts";
import { DEFAULT_ACCEPTANCE } from "../../topics/acceptance.ts";
import type { Bill } from "../../topics/bills.ts";
import { type Prediction, unlabelled } from "../../topics/prediction.ts";
import type { ClassifyOptions, TopicModel } from "../../topics/topic-model.ts";
import { liveVersion } from "../project.ts";

/** Models that were adapted from one base share its calibration, so their confidences mean the same. */
export function familyOf({ version, origin, base_version }: ModelVersion): string {
  return origin === "afresh" ? version : (base_version ?? "shipped");
}

/** One model under one set of settings and rules. Work that began with it ends with it, whatever changes meanwhile. */
export class ModelInUse implements Routing {
  readonly version: string | null;
  readonly family: string | null;
  readonly model: TopicModel | null;
  readonly sampling: Project;
  /** Undefined while the model's own thresholds apply. */
  readonly threshold: number | undefined;
  readonly options: ClassifyOptions;
  readonly #rules: readonly Rule[];
  readonly #minorThreshold: number;

  constructor(loaded: Loaded | undefined, project: Project, rules: readonly Rule[]) {
    this.version = liveVersion(project);
    this.family = loaded?.family ?? null;
    this.model = loaded?.model ?? null;
    this.sampling = project;
    this.threshold = project.threshold?.family === this.family ? project.threshold.value : undefined;
    this.options = { targetAccuracy: project.target_accuracy ?? undefined, threshold: this.threshold };
    this.#rules = rules;
    this.#minorThreshold = this.model?.acceptance().minor_threshold ?? Number.POSITIVE_INFINITY;
  }

  get target(): number {
    return this.options.targetAccuracy ?? (this.model?.parameters.acceptance ?? DEFAULT_ACCEPTANCE).targetAccuracy;
  }

  /** The same for as long as the same bills would get the same predictions. */
  get signature(): string {
    return [this.version, this.options.targetAccuracy, this.threshold].join(" ");
  }

  /** A caller who names a target or a plain vote gets that, and not the project's threshold. */
  predict(bills: readonly (string | Bill)[], asked: ClassifyOptions = this.options): Prediction[] {
    const { targetAccuracy, threshold } = (asked.targetAccuracy ?? asked.acceptWhenAgree) ? asked : this.options;
    const options = asked === this.options ? asked : { ...asked, targetAccuracy, threshold };
    return this.model?.classify(bills, options) ?? bills.map(() => unlabelled("no_model"));
  }

  classify(facts: BillFacts): MachineCode {
    const [prediction] = this.predict([facts]);
    const accepts_minor = (prediction.minor_confidence ?? -1) >= this.#minorThreshold;
    return { prediction, model_version: this.version, accepts_minor, rule: this.ruleFor(facts) };
  }

  /** Where two rules fit, the newer wins. */
  ruleFor({ bill_id, title }: BillFacts): RuleCode | null {
    const normal = this.#rules.length > 0 ? normalTitle(title) : "";
    const rule = this.#rules.findLast(({ pattern }) => fits(pattern, bill_id, normal));
    return rule
      ? { id: rule.id, description: describePattern(rule.pattern), major: rule.major, minor: rule.minor }
      : null;
  }
}

export interface Loaded {
  readonly model: TopicModel;
  readonly family: string;
}
