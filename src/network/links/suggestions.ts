import type { personOf } from "../congress.ts";

type Person = ReturnType<typeof personOf>;

export interface PairScore {
  cosponsor_id: string;
  sponsor_id: string;
  /** With the `combined` method, the chance of a first signature for the sponsor before the Congress ends. */
  score: number;
}

export interface PartnerSuggestion extends Person {
  score: number;
  /** Only the `combined` method gives any. */
  reasons: string[];
}

export interface BillDraft {
  readonly title: string;
  readonly sponsor_id: string;
}

export interface SignerSuggestion extends Person {
  /** The chance of signing before the Congress ends. Null for a member with no record yet, who comes last. */
  probability: number | null;
  reasons: string[];
}

export interface SignerSuggestions {
  /** Null for a draft. */
  bill_id: string | null;
  title: string;
  topic: string | null;
  topic_name: string | null;
  sponsor: Person | null;
  cosponsors: number;
  as_of: string;
  suggestions: SignerSuggestion[];
}
