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

/**
 * These name the passage. "Proceedings on H.R. 1 are considered vacated" does not: it clears a postponed vote away, often
 * on the day that the bill passes in a block.
 */
const VITIATED = new RegExp(
  "^(?:(?:The )?(House|Senate) (?:vitiated|vacated) (?:its |the )?(?:previous |earlier )?(?:passage|adoption)\\b" +
    "(?! of (?:the )?(?:amendment|motion|conference|preamble))|Passage (?:vitiated|vacated) in (House|Senate))",
  "i",
);
/** The Library of Congress repeats each chamber's own entry under this heading. */
const REPEAT = /^Passed\/agreed to in/i;

/** For each chamber that has undone its passage of a measure, the last day on which it did. */
export type Vitiations = { [Chamber in "house" | "senate"]?: Day };

function chamberThatVitiates({ text }: Action): keyof Vitiations | undefined {
  const [, before, after] = VITIATED.exec(text) ?? [];
  return (before ?? after)?.toLowerCase() as keyof Vitiations | undefined;
}

export function vitiationsOf(actions: readonly Action[]): Vitiations {
  const days: Vitiations = {};
  for (const action of actions) {
    const chamber = chamberThatVitiates(action);
    if (chamber && action.day !== null) days[chamber] = Math.max(days[chamber] ?? action.day, action.day);
  }
  return days;
}

/** Not all actions have a time, so only a second vote shows that a measure passed again on the day that was undone. */
function standing(votes: readonly Action[], undone: Day | undefined): readonly Action[] {
  if (undone === undefined) return votes;
  const thatDay = votes.filter(({ day, text }) => day === undone && text !== "" && !REPEAT.test(text));
  return [...(thatDay.length > 1 ? thatDay : []), ...votes.filter(({ day }) => day !== null && day > undone)];
}

const firstDay = (actions: readonly Action[]) =>
  actions.reduce<Day | null>((first, { day }) => (first === null ? day : Math.min(first, day ?? first)), null);

type Outcomes = Pick<
  Measure,
  "passed_house" | "passed_house_date" | "passed_senate" | "became_law" | "became_law_date"
>;

/** Passage dates from the first vote that carried and stood. Later ones are on the other chamber's changes, or on a veto. */
export function outcomesOf(billId: string, actions: readonly Action[]): Outcomes {
  const steps = actions.map((action) => stepOf(action, billId));
  const actionsOf = (step: Step) => actions.filter((_, at) => steps[at] === step);
  const undone = vitiationsOf(actions);
  const house = standing(actionsOf("house"), undone.house);
  const senate = standing(actionsOf("senate"), undone.senate);
  const law = actionsOf("law");
  return {
    passed_house: house.length + law.length > 0,
    passed_house_date: firstDay(house),
    passed_senate: senate.length + law.length > 0,
    became_law: law.length > 0,
    became_law_date: firstDay(law),
  };
}

/** An older account of a bill, less the passages that have been undone since. */
export function withoutVitiated(bill: Measure, { house, senate }: Vitiations = {}): Measure {
  if (bill.became_law) return bill;
  const isUndone = house !== undefined && (bill.passed_house_date ?? house) <= house;
  return {
    ...bill,
    ...(isUndone && { passed_house: false, passed_house_date: null }),
    ...(senate !== undefined && { passed_senate: false }),
  };
}
