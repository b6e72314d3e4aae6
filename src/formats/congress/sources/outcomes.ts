import type { Measure } from "../../../network/congress.ts";
import type { Day } from "../../../network/days.ts";
import { congressionalId } from "../../../topics/bill-id.ts";

export type Step = "house" | "senate" | "law";

export interface Action {
  readonly day: Day | null;
  readonly text: string;
  /** The Library of Congress's code, where there is one. */
  readonly code?: string;
  /** What the source itself takes the action for. */
  readonly step?: Step;
}

const STEP_OF_CODE = new Map<string | undefined, Step>([
  ["8000", "house"],
  ["17000", "senate"],
  ["36000", "law"],
  ["E40000", "law"],
]);

const MEASURE = "the (?:bill|(?:joint |concurrent )?resolution)";
const CARRIED = "(?:,? as amended)?[,.]? (?:Passed|Agreed to)\\b";
/** Each is held to the start of the text: "Rule H. Res. 5 passed House" is about the rule, not the bill. */
const WORDINGS: Record<Step, string[]> = {
  house: [
    "Passed/agreed to in House",
    "(?:Measure )?passed House\\b",
    "Resolution agreed to in House",
    `On passage(?: of ${MEASURE})?${CARRIED}`,
    `On motion to suspend the rules and (?:pass|agree to)(?: ${MEASURE})?${CARRIED}`,
    `On (?:agreeing to|adoption of) (?:(?:the \\w+ )?article(?: \\w+)? of )?${MEASURE}${CARRIED}`,
  ],
  senate: [
    "Passed/agreed to in Senate",
    "(?:Measure )?passed Senate\\b",
    "Resolution agreed to in Senate",
    "(?:Introduced|Received|Submitted) in the Senate[^.]{0,80}considered[^.]{0,40} and (?:passed|agreed to)\\b",
  ],
  law: ["(?:Became )?(?:Public|Private) Law\\b", "Signed by President"],
};
const PATTERNS = (Object.keys(WORDINGS) as Step[]).map(
  (step) => [step, new RegExp(`^(?:${WORDINGS[step].join("|")})`, "i")] as const,
);

const CITATION = "\\b[HS]\\. ?(?:(?:R|J|Con|Res)\\. ?){0,2}\\d+";
/** A rule can pass other measures, alone or in a block, and its own record then has the same words. */
const DEEMED = new RegExp(`^Pursuant to .{0,80}?(${CITATION}) is considered passed House`, "i");
const IN_A_BLOCK = /^Pursuant to .{0,160}?the following bills passed under suspension of the rules(.*)/i;

function stepOf({ step, code, text }: Action, billId: string): Step | undefined {
  const stated = step ?? STEP_OF_CODE.get(code) ?? PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
  if (stated) return stated;
  const named = (DEEMED.exec(text) ?? IN_A_BLOCK.exec(text))?.[1].match(new RegExp(CITATION, "gi")) ?? [];
  const congress = Number.parseInt(billId, 10);
  return named.some((citation) => congressionalId(citation, congress) === billId) ? "house" : undefined;
}

type Outcomes = Pick<
  Measure,
  "passed_house" | "passed_house_date" | "passed_senate" | "became_law" | "became_law_date"
>;

/** Passage dates from the first vote that carried. Later ones are on the other chamber's changes, or on a veto. */
export function outcomesOf(billId: string, actions: readonly Action[]): Outcomes {
  const days = new Map<Step | undefined, Day | null>();
  for (const action of actions) {
    const step = stepOf(action, billId);
    const earlier = days.get(step) ?? null;
    days.set(step, earlier === null ? action.day : Math.min(earlier, action.day ?? earlier));
  }
  return {
    passed_house: days.has("house") || days.has("law"),
    passed_house_date: days.get("house") ?? null,
    passed_senate: days.has("senate") || days.has("law"),
    became_law: days.has("law"),
    became_law_date: days.get("law") ?? null,
  };
}
