import type { Reply } from "../api/types.ts";

type Placed = Reply<"GET /v1/congresses/{congress}/network">["members"][number];

export const [WIDTH, HEIGHT] = [1000, 480];
const MARGIN = 30;
const RADIUS = { least: 3, most: 10 };
const GAP = 1.5;
const ROUNDS = 30;

export interface Spot {
  readonly id: string;
  readonly member: Placed;
  readonly radius: number;
  x: number;
  y: number;
}

/** Where each member with a tie is drawn, from left to right. Dots that overlap are nudged apart, so all can be hit. */
export function spotsOf(members: readonly Placed[]): Map<string, Spot> {
  const tied = members.filter(({ in_degree, out_degree }) => in_degree + out_degree > 0);
  const most = Math.max(1, ...tied.map(({ signatures_received }) => signatures_received));
  const scale = (axis: "x" | "y", length: number) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...tied.map((member) => member[axis])));
    return (member: Placed) =>
      MARGIN + (length - 2 * MARGIN) * (high > low ? (member[axis] - low) / (high - low) : 0.5);
  };
  const [xOf, yOf] = [scale("x", WIDTH), scale("y", HEIGHT)];
  const spots = tied.map((member, at) => ({
    id: member.legislator_id,
    member,
    radius: RADIUS.least + (RADIUS.most - RADIUS.least) * Math.sqrt(member.signatures_received / most),
    // Two in the very same place would have no direction to part in.
    x: xOf(member) + Math.cos(at) / 10,
    y: yOf(member) + Math.sin(at) / 10,
  }));
  for (let round = 0; round < ROUNDS; round++) nudge(spots);
  return new Map(spots.sort((a, b) => a.x - b.x).map((spot) => [spot.id, spot]));
}

function nudge(spots: Spot[]): void {
  for (const [at, one] of spots.entries()) {
    for (let next = at + 1; next < spots.length; next++) {
      const other = spots[next];
      const dx = other.x - one.x;
      const dy = other.y - one.y;
      const push = ((one.radius + other.radius + GAP) / Math.sqrt(dx * dx + dy * dy || 1) - 1) / 2;
      if (push <= 0) continue;
      one.x -= push * dx;
      one.y -= push * dy;
      other.x += push * dx;
      other.y += push * dy;
    }
    one.x = Math.min(WIDTH - one.radius, Math.max(one.radius, one.x));
    one.y = Math.min(HEIGHT - one.radius, Math.max(one.radius, one.y));
  }
}
