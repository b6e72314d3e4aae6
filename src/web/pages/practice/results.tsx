import { Link } from "wouter";
import { NONE, percent, when } from "../../../reports/format.ts";
import { usePages } from "../../api/queries.ts";
import type { PracticeSet } from "../../api/types.ts";
import { useIsAdmin } from "../../shell/session.ts";
import { Badge } from "../../ui/figures.tsx";
import { Card } from "../../ui/page.tsx";
import { Empty, Paged } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

export const scoreOf = ({ right, n, share }: PracticeSet["major"]) =>
  n === 0 ? NONE : `${right} of ${n} (${percent(share, 0)})`;

export function PassBadge({ passed }: Pick<PracticeSet, "passed">) {
  if (passed === null) return <Badge>Unfinished</Badge>;
  return <Badge tone={passed ? "good" : "warn"}>{passed ? "Met the bar" : "Under the bar"}</Badge>;
}

export function PracticeResults() {
  const isAdmin = useIsAdmin();
  const sets = usePages("GET /v1/practice", {}, (page) => page.sets);
  return (
    <Card
      title={isAdmin ? "Everyone's practice" : "Your practice"}
      lead="One small set says little. Look for the bar being met again and again."
    >
      <Paged query={sets} empty={<Empty title="No practice sets yet" />}>
        {(rows) => (
          <Table
            label="Practice sets"
            rows={rows}
            columns={[
              {
                head: "Started",
                cell: ({ id, created_at }) => <Link href={`/practice/${id}`}>{when(created_at)}</Link>,
              },
              isAdmin && { head: "Coder", cell: ({ coder }) => coder },
              { head: "Titles", kind: "number", cell: ({ size }) => size },
              { head: "Majors right", kind: "number", cell: ({ major }) => scoreOf(major) },
              { head: "Subtopics right", kind: "number", cell: ({ minor }) => scoreOf(minor) },
              { head: "Result", kind: "short", cell: ({ passed }) => <PassBadge passed={passed} /> },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
