import { type KeyboardEvent, type MouseEvent, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { count } from "../../reports/format.ts";
import type { Reply } from "../api/types.ts";
import { isNamed, labelOf, partyOf, usePaths } from "./members.tsx";
import { HEIGHT, type Spot, spotsOf, WIDTH } from "./spots.ts";

export type Network = Reply<"GET /v1/congresses/{congress}/network">;

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** More names than this would hide the drawing. */
const MAX_NAMED = 12;

/** One stop for the Tab key. The arrows go through the members, or those that the search finds, from left to right. */
export function NetworkDrawing({ network, search }: { network: Network; search: string }) {
  const spots = useMemo(() => spotsOf(network.members), [network]);
  const [pointed, point] = useState<string>();
  const [stop, setStop] = useState<string>();
  const [[, navigate], pathTo] = [useLocation(), usePaths(network.congress)];
  const found = [...spots.values()].filter(({ member }) => isNamed(member, search)).map(({ id }) => id);
  const active = spots.get(pointed ?? "");
  const own = network.ties.filter((tie) => tie.cosponsor_id === pointed || tie.sponsor_id === pointed);
  const lit = new Set(active ? [active.id, ...own.flatMap((tie) => [tie.cosponsor_id, tie.sponsor_id])] : found);
  const tabStop = stop && found.includes(stop) ? stop : found[0];

  const line = ({ cosponsor_id, sponsor_id }: Network["ties"][number]) => {
    const [from, to] = [spots.get(cosponsor_id), spots.get(sponsor_id)] as Spot[];
    return `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
  };

  function step(event: KeyboardEvent<Element>, id: string): void {
    if (!(event.key in STEPS) || found.length === 0) return;
    event.preventDefault();
    const next = found.at((found.indexOf(id) + STEPS[event.key]) % found.length) as string;
    event.currentTarget.parentElement?.querySelector<SVGElement>(`[data-member="${CSS.escape(next)}"]`)?.focus();
  }

  function open(event: MouseEvent, id: string): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(pathTo("members", id));
  }

  return (
    <div className="network">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label="The members and their strongest ties">
        <path className="ties" d={network.ties.map(line).join("")} />
        <path className="ties lit" d={own.map(line).join("")} />
        <g>
          {[...spots.values()].map(({ id, member, x, y, radius }) => (
            <a
              key={id}
              href={pathTo("members", id)}
              data-member={id}
              aria-label={labelOf(member)}
              tabIndex={id === tabStop ? 0 : -1}
              className={`${partyOf(member)} ${lit.has(id) ? "" : "dim"}`}
              onClick={(event) => open(event, id)}
              onKeyDown={(event) => step(event, id)}
              onPointerEnter={() => point(id)}
              onPointerLeave={() => point(undefined)}
              onFocus={() => [point(id), setStop(id)]}
              onBlur={() => point(undefined)}
            >
              <circle cx={x} cy={y} r={radius} />
            </a>
          ))}
        </g>
        {!active &&
          search &&
          found.length <= MAX_NAMED &&
          found.map((id) => {
            const { member, x, y, radius } = spots.get(id) as Spot;
            return (
              <text key={id} x={Math.min(WIDTH - 60, Math.max(60, x))} y={y - radius - 5}>
                {member.name}
              </text>
            );
          })}
      </svg>
      {active && <Tip {...active} />}
    </div>
  );
}

function Tip({ member, x, y }: Spot) {
  const [across, down] = [(100 * x) / WIDTH, (100 * y) / HEIGHT];
  const style = {
    ...(across < 50 ? { left: `${across}%` } : { right: `${100 - across}%` }),
    ...(down < 50 ? { top: `${down}%` } : { bottom: `${100 - down}%` }),
  };
  return (
    <div className="tip" style={style} role="tooltip">
      <b>{labelOf(member)}</b>
      <div className="muted small">
        Sponsored {count(member.bills_sponsored)} · signed {count(member.signatures_given)} · supported by{" "}
        {count(member.in_degree)}
      </div>
    </div>
  );
}
