import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useSession } from "../shell/session.ts";
import { useWindowEvent } from "../ui/keys.ts";
import type { QueueFilter } from "./hand.ts";
import type { Watched } from "./watched.ts";

const LEASE_CHECK_MS = 2000;

export const useWatched = <State>({ subscribe, state }: Watched<State>) => useSyncExternalStore(subscribe, state);

/** Keeps the desk open while the page is. Returns a function that opens it afresh. */
export function useOpenDesk({ congress, major }: QueueFilter): (more?: QueueFilter) => void {
  const { desk, me } = useSession();
  const [tabs] = useState(() => new BroadcastChannel(`hopper.desk/${me.name}`));
  function open(more?: QueueFilter): void {
    tabs.postMessage("opened");
    desk.open({ congress, major, ...more });
  }
  const openWith = useEffectEvent(open);
  useEffect(() => openWith({ congress, major }), [congress, major]);
  useEffect(() => {
    tabs.onmessage = () => desk.giveWay();
    const timer = setInterval(() => desk.checkLease(), LEASE_CHECK_MS);
    return () => {
      clearInterval(timer);
      tabs.close();
      void desk.close();
    };
  }, [desk, tabs]);
  useWindowEvent("pagehide", () => desk.abandon());
  useWindowEvent("pageshow", ({ persisted }) => persisted && open());
  useWindowEvent("keyup", () => desk.keepLeases());
  useWindowEvent("pointerup", () => desk.keepLeases());
  return open;
}
