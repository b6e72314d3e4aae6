import {
  keepPreviousData,
  QueryClient,
  type UseQueryOptions,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { ApiError, call } from "./client.ts";
import type { Arguments, Query, Reply, RouteName } from "./types.ts";

export const queryClient = new QueryClient({
  // The server is often on this very machine, so being offline is no reason not to ask it.
  defaultOptions: {
    queries: {
      networkMode: "always",
      // A form that was filled from an old answer would save the old values back.
      gcTime: 0,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.status === 0,
    },
    mutations: { networkMode: "always" },
  },
});

/** One change can move many figures, and only the queries on screen are fetched again. */
export const refreshAll = () => void queryClient.invalidateQueries();

type Tuning<Data> = Pick<
  UseQueryOptions<Data>,
  "enabled" | "staleTime" | "gcTime" | "refetchInterval" | "refetchOnWindowFocus"
>;

const untypedCall = call as <Data>(name: RouteName, input: object) => Promise<Data>;

export function useApi<Name extends RouteName>(
  name: Name,
  ...[input]: Arguments<Name, { tuning?: Tuning<Reply<Name>> }>
) {
  const { tuning, ...request } = (input ?? {}) as { tuning?: Tuning<Reply<Name>> };
  return useQuery({ queryKey: [name, request], queryFn: () => untypedCall<Reply<Name>>(name, request), ...tuning });
}

type PagedRoute = { [Name in RouteName]: Reply<Name> extends { next_cursor: unknown } ? Name : never }[RouteName];

const PAGE_SIZE = 50;
/** Long enough to open a row and come back to the same place. */
const LIST_KEPT_MS = 60_000;

/** A list that grows a page at a time. `rowsOf` picks the rows out of a page. */
export function usePages<Name extends PagedRoute, Row>(
  name: Name,
  query: Query<Name>,
  rowsOf: (page: Reply<Name>) => readonly Row[],
  { refetchInterval }: { refetchInterval?: number } = {},
) {
  return useInfiniteQuery({
    queryKey: [name, "pages", query],
    queryFn: ({ pageParam: cursor }) =>
      untypedCall<Reply<Name>>(name, { query: { limit: PAGE_SIZE, ...query, cursor } }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap(rowsOf),
    placeholderData: keepPreviousData,
    gcTime: LIST_KEPT_MS,
    refetchInterval,
  });
}

/** Something that changes the project. */
export function useAction<Result, Given = void>(act: (given: Given) => Promise<Result>) {
  return useMutation({ mutationFn: act, onSuccess: refreshAll });
}
