import { navigate, useSearch } from "wouter/use-browser-location";
import { withQuery } from "../api/client.ts";

/** A page's filters live in its address, so that they survive a reload and can be sent to someone. */
export function useFilters<Name extends string>() {
  type Filters = Partial<Record<Name, string>>;
  const parse = (search: string) => Object.fromEntries(new URLSearchParams(search)) as Filters;
  const change = (changes: Filters) =>
    navigate(withQuery(location.pathname, { ...parse(location.search), ...changes }), { replace: true });
  return [parse(useSearch()), change] as const;
}

export const numberOrNone = (text: string | undefined) => (text ? Number(text) : undefined);
