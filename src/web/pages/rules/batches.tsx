import { Link } from "wouter";
import { count, counted } from "../../../reports/format.ts";
import { useApi } from "../../api/queries.ts";
import type { Pattern } from "../../api/types.ts";
import { MEASURES } from "../../bills/labels.tsx";
import { Detailed } from "../../ui/figures.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { draftPath } from "./rule-from-ruling.tsx";

const nameOf = ({ measure, begins_with, contains }: Pattern) =>
  [measure && MEASURES[measure], begins_with && `Begins with “${begins_with}”`, contains && `Contains “${contains}”`]
    .filter(Boolean)
    .join(" · ");

export function BatchesPage() {
  const own = (
    <Link className="button" href={draftPath({})}>
      Try your own pattern
    </Link>
  );
  return (
    <Page
      title="Batches"
      lead="Waiting titles that share something the model has not seen. A group may span several topics, so read its titles before you code it."
      actions={own}
    >
      <div className="card">
        <Loaded query={useApi("GET /v1/batches")}>
          {({ groups, titles_examined }) =>
            groups.length === 0 ? (
              <Empty title="No groups found">
                Nothing new to the model recurs in {counted(titles_examined, "waiting title")}.
              </Empty>
            ) : (
              <Table
                label="Groups"
                rows={groups}
                columns={[
                  {
                    head: "Group",
                    cell: ({ pattern, example }) => (
                      <Detailed detail={<span className="two-lines">{example}</span>}>
                        <b>{nameOf(pattern)}</b>
                      </Detailed>
                    ),
                  },
                  { head: "Titles", kind: "number", cell: ({ titles }) => count(titles) },
                  {
                    head: "Actions",
                    kind: "actions",
                    cell: ({ pattern }) => (
                      <Link className="button" href={draftPath(pattern)}>
                        Preview
                      </Link>
                    ),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
