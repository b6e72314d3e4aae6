import { searchStems } from "../text/title-index.ts";
import { measureOf } from "../topics/bill-id.ts";
import { filterTerms } from "./terms.ts";

/** A bill must meet all the parts that are there. Text is in normal form, and matches whole words. */
export interface Pattern {
  readonly begins_with: string | null;
  readonly contains: string | null;
  readonly measure: NonNullable<ReturnType<typeof measureOf>> | null;
}

/** A master coder's code for every bill that fits a pattern, and that no person has coded. */
export interface Rule {
  readonly id: string;
  readonly pattern: Pattern;
  readonly major: string;
  readonly minor: string | null;
  readonly reason: string | null;
  readonly created_by: string;
  readonly created_at: string;
  readonly withdrawn_at: string | null;
}

export function fits({ begins_with, contains, measure }: Pattern, billId: string, normalTitle: string): boolean {
  return (
    (begins_with === null || `${normalTitle} `.startsWith(`${begins_with} `)) &&
    (contains === null || ` ${normalTitle} `.includes(` ${contains} `)) &&
    (measure === null || measure === measureOf(billId))
  );
}

/** Index terms that every bill that fits has. */
export function patternTerms({ begins_with, contains, measure }: Pattern): string[] {
  const stems = [begins_with, contains].flatMap((text) => searchStems(text ?? ""));
  return [...new Set(stems), ...filterTerms({ measure: measure ?? undefined })];
}

export function describePattern({ begins_with, contains, measure }: Pattern): string {
  const tests = [begins_with && `begins with "${begins_with}"`, contains && `contains "${contains}"`].filter(Boolean);
  return [`Any ${measure ?? "measure"}`, ...(tests.length > 0 ? [tests.join(" and ")] : [])].join(" whose title ");
}
