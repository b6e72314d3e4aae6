import { NONE } from "../../reports/format.ts";
import type { Bill, Codes } from "../api/types.ts";
import { Badge } from "../ui/figures.tsx";
import { useTopics } from "./use-topics.tsx";

type Named = Codes & Partial<Pick<Bill, "major_name" | "minor_name" | "codebook">>;

/** A code with its name. One from another codebook says so, as the same number may mean something else there. */
export function CodeLabel({ codes }: { codes: Named }) {
  const topics = useTopics().data;
  if (codes.major === null) return <span className="muted">{NONE}</span>;
  const code = codes.minor ?? codes.major;
  const isForeign = topics && codes.codebook && codes.codebook !== topics.codebook.name;
  const given = codes.minor === null ? codes.major_name : codes.minor_name;
  const name = given ?? (isForeign ? undefined : topics?.find(codes)?.name);
  return (
    <span className="code-label">
      <b>{code}</b> {name !== code && name} {isForeign && <Badge>{codes.codebook}</Badge>}
    </span>
  );
}

export function MajorLabel({ major }: { major: string | null }) {
  return <CodeLabel codes={{ major, minor: null }} />;
}
