import { counted } from "../../errors/wording.ts";
import { dot, entryOf, rowOf } from "../../learn/dense.ts";
import { sigmoid } from "../../learn/logistic.ts";
import type { Columns } from "../../learn/perceptron.ts";
import type { LivelyBill } from "./pair-evidence.ts";
import { type Ground, historyName, isInTopThird, SEVERAL } from "./reasons.ts";
import type { SigningRecord } from "./record.ts";

/** Why a member might sign for a sponsor for the first time. */
export function pairGrounds(
  record: SigningRecord,
  lively: readonly LivelyBill[],
  member: number,
  columns: Columns,
): Ground[] {
  const { members, edges, lastTies, roster, committees } = record;
  const isHigh = (name: string, sponsor: number) => isInTopThird(columns[name] as Float64Array | null, sponsor);
  const tally = (count: number | null, sentence: (bills: string) => string) =>
    count !== null && count > 0 && sentence(counted(count, "bill"));
  const chanceOf = ({ pace, lifts }: LivelyBill) => sigmoid(pace) * lifts[member];
  return [
    {
      features: ["open_bills", "open_bills_pace"],
      say(sponsor) {
        const [best] = lively.filter(({ bill }) => bill.sponsor === sponsor).sort((a, b) => chanceOf(b) - chanceOf(a));
        return (
          best &&
          `Might sign the sponsor's ${best.bill.bill_id}, which has ${counted(best.bill.signers.length, "cosponsor")}`
        );
      },
    },
    {
      features: ["last_ties"],
      say: (sponsor) =>
        tally(
          lastTies && entryOf(lastTies, member, sponsor),
          (bills) => `Signed ${bills} of the sponsor's in ${historyName(record)}`,
        ),
    },
    {
      features: ["neighbours_did", "factions", "walk"],
      say: (sponsor) =>
        isHigh("neighbours_did", sponsor) && "Members with a similar record have signed for the sponsor",
    },
    {
      features: ["similarity", "next_bill"],
      say: (sponsor) =>
        isHigh("similarity", sponsor) &&
        dot(rowOf(edges, member), rowOf(edges, sponsor)) >= SEVERAL &&
        "Signs for many of the same members as the sponsor does",
    },
    {
      features: ["roster_same_state"],
      say: (sponsor) =>
        roster?.state.isShared(member, sponsor) && `Is from the sponsor's state (${members[member].state})`,
    },
    {
      features: ["seat_shared", "referral_match"],
      say: (sponsor) =>
        committees && entryOf(committees.shared, member, sponsor) > 0 && "Sits on a committee with the sponsor",
    },
    {
      features: ["topic_match"],
      say: (sponsor) =>
        isHigh("topic_match", sponsor) &&
        (columns.topic_match as Float64Array)[sponsor] > 0 &&
        "Favours the topics of the sponsor's bills",
    },
  ];
}
