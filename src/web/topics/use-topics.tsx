import { type ReactNode, useMemo } from "react";
import { useApi } from "../api/queries.ts";
import { Select } from "../ui/fields.tsx";
import { Loaded } from "../ui/states.tsx";
import { Topics } from "./search.ts";

const FRESH_MS = 600_000;
const built = new WeakMap<object, Topics>();

/** Every code on a page asks for this, so one codebook is indexed once. */
export function useTopics() {
  const {
    data: codebook,
    error,
    refetch,
  } = useApi("GET /v1/codebook", { tuning: { staleTime: FRESH_MS, gcTime: FRESH_MS } });
  const data = useMemo(() => {
    if (codebook && !built.has(codebook)) built.set(codebook, new Topics(codebook));
    return codebook && built.get(codebook);
  }, [codebook]);
  return { data, error, refetch };
}

export function WithTopics({ children }: { children: (topics: Topics) => ReactNode }) {
  return <Loaded query={useTopics()}>{children}</Loaded>;
}

export function MajorFilter({
  label = "Topic",
  value = "",
  onCommit,
}: {
  label?: string;
  value?: string;
  onCommit(major: string): void;
}) {
  const options = (useTopics().data?.majors ?? []).map(({ code, name }) => [code, `${code} ${name}`] as const);
  return (
    <Select
      label={label}
      none="Any"
      options={options}
      value={value}
      onChange={({ target }) => onCommit(target.value)}
    />
  );
}
