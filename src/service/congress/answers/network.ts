import { Refusal } from "../../../errors/refusal.ts";
import { personOf } from "../../../network/congress.ts";
import { isoDateOf } from "../../../network/days.ts";
import { MEMBER_COUNTS, MEMBER_SCORES } from "../../../network/graph/member-measures.ts";
import { summaryOf } from "../../../network/graph/summary.ts";
import { memberTies, strongestTies, type Tie, topicMixOf } from "../../../network/graph/ties.ts";
import type { Scope, Study } from "./study.ts";

const TIES_IN_PROFILE = 10;

/** What a question about this Congress may name. */
export function directory({ members, models }: Study, _asked: object) {
  return {
    topics: models.topics.codebook.majors.map(({ code, name }) => ({ code, name })),
    members: [...members.values()].map(personOf),
  };
}

export function network(study: Study, { ties, ...scope }: Scope & { ties: number }) {
  const { graph, measures, places } = study.network(scope);
  const { congress, synthetic, ...summary } = summaryOf(graph);
  return {
    summary,
    members: measures().map(({ gender, ...member }, at) => ({ ...member, ...places()[at] })),
    ties: strongestTies(graph, ties),
  };
}

export function member(study: Study, { legislator_id: given, ...scope }: Scope & { legislator_id: string }) {
  const legislator = study.member(given);
  const { graph, measures } = study.network(scope);
  const position = graph.positions.get(legislator.legislator_id);
  if (position === undefined) throw new Refusal("not_found", `${legislator.name} is on no bill by that date.`);
  const sponsored = graph.bills.filter(({ sponsor }) => sponsor === position);
  const signed = graph.bills.filter(({ signers }) => signers.some(({ member }) => member === position));
  const { given: outward, received } = memberTies(graph, legislator.legislator_id);
  const strongest = (ties: Tie[], other: "sponsor_id" | "cosponsor_id") =>
    ties.slice(0, TIES_IN_PROFILE).map((tie) => ({ ...tie, member: personOf(study.member(tie[other])) }));
  return {
    ...personOf(legislator),
    as_of: graph.asOf === null ? null : isoDateOf(graph.asOf),
    ranked_among: graph.members.length,
    measures: [...MEMBER_COUNTS, ...MEMBER_SCORES].map((name) => {
      const value = measures()[position][name];
      return { name, value, rank: 1 + measures().filter((other) => other[name] > value).length };
    }),
    topics: topicMixOf([...sponsored, ...signed]).map(({ code, count }) => {
      const own = sponsored.filter(({ topic }) => topic === code).length;
      return { code, name: study.topicName(code) ?? code, sponsored: own, signed: count - own };
    }),
    bills: sponsored.map((bill) => ({
      ...study.billView(bill),
      cosponsors: bill.signers.length,
      passed_house: bill.outcome_unknown ? null : bill.passed_house,
    })),
    signs_for: strongest(outward, "sponsor_id"),
    signed_by: strongest(received, "cosponsor_id"),
  };
}
