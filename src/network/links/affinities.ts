import { entryOf, type Matrix, mapped, product, rowOf, rowShares, rowTotals, zeros } from "../../learn/dense.ts";
import { lowRank } from "../../learn/low-rank.ts";
import type { SigningRecord } from "./record.ts";
import type { SignerEvidence } from "./signers/signer-evidence.ts";
import { edgesOf, meanRow, tiesOf } from "./ties.ts";
import type { Trait } from "./traits.ts";

// Each gives a row for each cosponsor and a column for each sponsor.

const FACTIONS = 8;
/** A bill whose title is this like one of the last Congress is taken to be that bill again. */
const RENEWAL = 0.6;

/** For each member, the mean row of the member's party, or of the House when parties are unknown. */
export function partyMeans(party: Trait | undefined, ties: Matrix): Matrix {
  const members = Array.from({ length: ties.rows }, (_, member) => member);
  const means = zeros(ties.rows);
  for (const member of members) {
    const fellows = members.filter((other) => party?.isShared(member, other) ?? true);
    rowOf(means, member).set(fellows[0] < member ? rowOf(means, fellows[0]) : meanRow(ties, fellows));
  }
  return means;
}

/** How well each sponsor's failed bills of the last Congress, which may yet come back, drew a member's neighbours. */
export function unrenewedAppeal(signers: SignerEvidence, neighbours: Matrix): Matrix | null {
  const { size, bills, history } = signers.record;
  if (!history) return null;
  const { served } = history;
  const renewals = bills.flatMap((bill) => signers.forerunnersOf(bill).filter(({ likeness }) => likeness >= RENEWAL));
  const renewed = new Set(renewals.map(({ bill }) => bill));
  const edges = edgesOf(
    tiesOf(
      size,
      history.bills.filter((bill) => !bill.hasPassed && !renewed.has(bill)),
    ),
  );
  const shares = product(rowShares(mapped(neighbours, (worth, _, other) => worth * served[other])), edges);
  // About zero for a typical pair, which is what a new sponsor gets.
  return mapped(shares, (share, _, sponsor) => served[sponsor] * Math.log((share + 0.03) / 0.08));
}

/** The main patterns in who signs for whom, once party and activity are allowed for. */
export function factionsOf({ ties, roster }: SigningRecord): Matrix {
  const roots = mapped(ties, Math.sqrt);
  const usual = partyMeans(roster?.party, roots);
  const [own, ofParty] = [rowTotals(roots), rowTotals(usual)];
  const surplus = mapped(
    roots,
    (root, member, sponsor) => root - (entryOf(usual, member, sponsor) * (own[member] + 5)) / (ofParty[member] + 5),
  );
  return lowRank(surplus, FACTIONS);
}
