import { createContext, use } from "react";
import { ApiError, call, serverEvents } from "../api/client.ts";
import { queryClient } from "../api/queries.ts";
import type { Me } from "../api/types.ts";
import type { Desk } from "../coding/desk.ts";
import type { Outbox } from "../coding/outbox.ts";

export interface Session {
  readonly me: Me;
  readonly outbox: Outbox;
  readonly desk: Desk;
}

export const SessionContext = createContext<Session | null>(null);
export const useSession = () => use(SessionContext) as Session;
export const useIsAdmin = () => useSession().me.role === "admin";

export const ME_QUERY = {
  queryKey: ["me"],
  gcTime: Infinity,
  queryFn: (): Promise<Me | null> =>
    call("GET /v1/me").catch((error) => {
      if (error instanceof ApiError && error.status === 401) return null;
      throw error;
    }),
};

/** Nothing that was fetched for one person may be shown to the next: it could be what they must code blind. */
export function forgetFetched(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ME_QUERY.queryKey[0] });
}

export function setMe(me: Me | null): void {
  queryClient.setQueryData(ME_QUERY.queryKey, me && { name: me.name, role: me.role });
}

serverEvents.addEventListener("signed-out", () => setMe(null));
