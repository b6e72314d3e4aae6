import { count, counted, decimal, NONE, percent, rangeOf } from "../../../reports/format.ts";
import { useApi } from "../../api/queries.ts";
import type { Reply } from "../../api/types.ts";
import { Detailed, Stat } from "../../ui/figures.tsx";
import { Card } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";

type Agreement = Reply<"GET /v1/quality/agreement">["overall"];

const LEVELS = [
  ["major", "Majors"],
  ["minor", "Subtopics"],
] as const;

const chanceCorrected = ({ kappa, alpha }: Agreement["major"]) => `κ ${decimal(kappa)} · α ${decimal(alpha)}`;

const LEVEL_COLUMNS = LEVELS.flatMap(([level, head]): Column<Agreement>[] => [
  {
    head,
    kind: "number",
    cell: ({ [level]: { n, percent: share } }) =>
      n === 0 ? NONE : <Detailed detail={rangeOf(share, n)}>{`${percent(share)} of ${count(n)}`}</Detailed>,
  },
  {
    head: `${head}, beyond chance`,
    kind: "number",
    cell: (row) => (row[level].n === 0 ? NONE : chanceCorrected(row[level])),
  },
]);

export function AgreementPart() {
  return (
    <Loaded query={useApi("GET /v1/quality/agreement")}>
      {({ overall, coders, pairs }) => (
        <>
          <p className="muted">
            On the titles that two people coded, neither seeing the other's answer. Both may have seen the same
            suggestions. Ranges are 95% intervals, κ is Cohen's kappa and α is Krippendorff's alpha.
          </p>
          <div className="stats">
            {LEVELS.map(([level, label]) => {
              const { n, percent: share } = overall[level];
              return (
                <Stat key={level} label={`${label} agreed`} value={percent(share)}>
                  {n === 0
                    ? "Nothing to compare yet"
                    : `${rangeOf(share, n)}, from ${counted(n, "title")} · ${chanceCorrected(overall[level])}`}
                </Stat>
              );
            })}
          </div>
          <Card title="By coder">
            {coders.length === 0 ? (
              <Empty title="Nobody has coded yet" />
            ) : (
              <Table
                label="Agreement by coder"
                rows={coders}
                columns={[
                  {
                    head: "Coder",
                    cell: ({ name, titles_coded: { total, last_7_days } }) => (
                      <Detailed detail={`${counted(total, "title")}, ${count(last_7_days)} in 7 days`}>{name}</Detailed>
                    ),
                  },
                  ...LEVEL_COLUMNS,
                ]}
              />
            )}
          </Card>
          <Card title="By pair">
            {pairs.length === 0 ? (
              <Empty title="No title has been coded twice yet" />
            ) : (
              <Table
                label="Agreement by pair"
                rows={pairs}
                columns={[{ head: "Pair", cell: ({ first, second }) => `${first} and ${second}` }, ...LEVEL_COLUMNS]}
              />
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}
