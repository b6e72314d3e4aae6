import { Link, useSearchParams } from "wouter";
import { withQuery } from "../api/client.ts";
import type { Reply } from "../api/types.ts";

export type Member = Reply<"GET /v1/congresses/{congress}">["members"][number];

export const PARTIES = { democrat: "Democrat", republican: "Republican", other: "Other or unknown" };

export const partyOf = ({ party }: Member): keyof typeof PARTIES =>
  party === "D" ? "democrat" : party === "R" ? "republican" : "other";

/** Such as `D-OH`. */
const seatOf = ({ party, state }: Member) => [party, state].filter(Boolean).join("-");
export const labelOf = (member: Member) => (seatOf(member) ? `${member.name} (${seatOf(member)})` : member.name);

export const isNamed = (member: Member, search: string) =>
  plain(`${labelOf(member)} ${member.legislator_id}`).includes(plain(search.trim()));

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Addresses within a Congress. The chosen date goes along. */
export function usePaths(congress: number | string) {
  const as_of = useSearchParams()[0].get("as_of");
  return (...parts: string[]) =>
    withQuery(["/congresses", congress, ...parts.map(encodeURIComponent)].join("/"), { as_of });
}

export function MemberLink({ congress, member }: { congress: number; member: Member }) {
  return (
    <span className={`member ${partyOf(member)}`}>
      <Link href={usePaths(congress)("members", member.legislator_id)}>{member.name}</Link>{" "}
      <span className="muted small">{seatOf(member)}</span>
    </span>
  );
}
