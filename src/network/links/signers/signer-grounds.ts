import { counted } from "../../../errors/wording.ts";
import { entryOf, rowOf } from "../../../learn/dense.ts";
import type { Columns } from "../../../learn/perceptron.ts";
import { type Ground, historyName, isInTopThird, SEVERAL } from "../reasons.ts";
import { type KnownBill, onBill } from "../snapshot.ts";
import type { SignerEvidence, SimilarBill } from "./signer-evidence.ts";

/** Below these, titles are not called similar, nor a leaning worth a mention. */
const SIMILAR = 0.35;
const LEANING = Math.log(1.25);

/** Why a member might sign this bill. */
export function signerGrounds(
  evidence: SignerEvidence,
  bill: KnownBill,
  columns: Columns,
  topicName?: string,
): Ground[] {
  const { members, ties, lastTies, roster, committees, asCosponsor } = evidence.record;
  const { sponsor } = bill;
  const people = onBill(bill);
  const earlier = historyName(evidence.record);
  const areOftenTogether = (one: number, other: number) => {
    const isOn = ({ sponsor, signers }: KnownBill, member: number) => sponsor === member || signers.includes(member);
    let count = 0;
    return evidence.record.bills.some((known) => isOn(known, one) && isOn(known, other) && ++count === SEVERAL);
  };
  const columnAt = (name: string, member: number) => (columns[name] as Float64Array | null)?.[member] ?? 0;
  const echo = (bills: readonly SimilarBill[], when: string) => (member: number) => {
    const found = bills.find(({ bill, likeness }) => likeness >= SIMILAR && onBill(bill).includes(member));
    const verb = found?.bill.sponsor === member ? "Sponsored" : "Signed";
    return found && `${verb} ${found.bill.bill_id}, a bill with a similar title, in ${when}`;
  };
  const tally = (count: number | null, sentence: (bills: string) => string) =>
    sponsor >= 0 && count !== null && count > 0 && sentence(counted(count, "bill"));
  const sharing = (trait: "party" | "state", member: number) =>
    people.filter((person) => roster?.[trait].isShared(member, person)).length;
  return [
    { features: ["last_similar_titles", "last_similar_title"], say: echo(evidence.forerunnersOf(bill), earlier) },
    { features: ["similar_titles", "similar_title"], say: echo(evidence.similarTo(bill), "this Congress") },
    {
      features: ["ties", "close_ties", "fresh_ties"],
      say: (member) =>
        tally(entryOf(ties, member, sponsor), (bills) => `Has signed ${bills} of the sponsor's in this Congress`),
    },
    {
      features: ["last_ties"],
      say: (member) =>
        tally(
          lastTies && entryOf(lastTies, member, sponsor),
          (bills) => `Signed ${bills} of the sponsor's in ${earlier}`,
        ),
    },
    {
      features: ["returned_ties"],
      say: (member) =>
        tally(entryOf(ties, sponsor, member), (bills) => `The sponsor has signed ${bills} of this member's`),
    },
    {
      features: ["alike", "alike_latest", "alike_sponsor", "pull", "pull_total"],
      say(member) {
        const alike = rowOf(evidence.alike, member);
        const [closest] = people.toSorted((a, b) => alike[b] - alike[a]);
        const role = closest === sponsor ? "the sponsor" : "who has signed this one";
        return (
          isInTopThird(alike, closest) &&
          areOftenTogether(member, closest) &&
          `Is often on the same bills as ${members[closest].name}, ${role}`
        );
      },
    },
    {
      features: ["roster_same_state", "roster_state_share"],
      say(member) {
        if (sponsor >= 0 && roster?.state.isShared(member, sponsor))
          return `Is from the sponsor's state (${members[member].state})`;
        const count = sharing("state", member);
        return (
          count > 0 && `Is from the same state (${members[member].state}) as ${counted(count, "member")} on the bill`
        );
      },
    },
    {
      features: ["roster_same_party", "roster_party_share"],
      say(member) {
        const count = sharing("party", member);
        if (people.length === 1) return count > 0 && "Is in the sponsor's party";
        return (
          2 * count > people.length && `Is in the same party as ${count} of the ${people.length} members on the bill`
        );
      },
    },
    {
      features: ["referral_seat", "referral_leaning", "seat_shared", "seat_colleague_share", "seat_subcommittees"],
      say(member) {
        if (columnAt("referral_seat", member) > 0) return "Sits on a committee that the bill was referred to";
        return (
          sponsor >= 0 &&
          committees &&
          entryOf(committees.shared, member, sponsor) > 0 &&
          "Sits on a committee with the sponsor"
        );
      },
    },
    {
      features: ["topic", "subtopic"],
      say(member) {
        if (columnAt("topic", member) > LEANING)
          return `Signs more than the usual share of bills on ${topicName ?? "this topic"}`;
        return columnAt("subtopic", member) > LEANING && "Signs more than the usual share of bills on this subtopic";
      },
    },
    {
      features: [
        "signatures",
        "partners",
        "fresh_signatures",
        "small_bill_signatures",
        "late_signatures",
        "fresh_late_signatures",
      ],
      say: (member) =>
        isInTopThird(asCosponsor.fresh_signatures, member) && "Has lately signed more bills than most members",
    },
  ];
}
