import { SparseVector } from "../learn/sparse.ts";
import { foldName, foldText } from "../text/fold.ts";
import { positionsOf } from "../text/vocabulary.ts";
import type { Bill } from "./bills.ts";

/** Beside a title of length 1. */
const CONTEXT_VALUE = 0.3;
const MAX_CACHED = 10_000;
const COMMITTEE = "committee ";

type Context = Pick<Bill, "committees" | "policy_area">;

/** What a bill says beside its title, as feature names. A subcommittee counts as its committee. */
export function contextNames({ committees, policy_area }: Context): string[] {
  const committeeNames = (committees ?? "")
    .split(/[|,;\n]/)
    .map((name) => foldText(name).replace(/^([a-z]{4})\d\d$/, "$1"))
    .filter(Boolean)
    .map((name) => COMMITTEE + name);
  const area = foldName(policy_area ?? "");
  return [...new Set(committeeNames)].sort().concat(area ? [`area ${area}`] : []);
}

/** Turns context into the features that a model knows. Each read overwrites the last. */
export class ContextReader {
  readonly vector = new SparseVector();
  readonly #positions: Map<string, number>;
  readonly #committees = new Map<string, number[]>();
  readonly #areas = new Map<string, number[]>();

  constructor(names: readonly string[]) {
    this.#positions = positionsOf(names);
  }

  /** Returns whether any of it is known. */
  read({ committees, policy_area }: Context): boolean {
    this.vector.count = 0;
    if (committees) this.#add(this.#committees, committees, { committees });
    if (policy_area) this.#add(this.#areas, policy_area, { policy_area });
    return this.vector.count > 0;
  }

  /** Several committees share the weight of one. */
  #add(cache: Map<string, number[]>, text: string, context: Context): void {
    let features = cache.get(text);
    if (!features) {
      if (cache.size >= MAX_CACHED) cache.clear();
      features = contextNames(context).flatMap((name) => this.#positions.get(name) ?? []);
      // A copy, since a slice of a file's text would keep all of that text alive.
      cache.set(structuredClone(text), features);
    }
    for (const feature of features) this.vector.add(feature, CONTEXT_VALUE / Math.sqrt(features.length));
  }
}
