import { useState } from "react";
import { urlOf } from "../../api/client.ts";
import type { Query } from "../../api/types.ts";
import { STATUSES } from "../../bills/labels.tsx";
import { Field, Select } from "../../ui/fields.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { ImportCard } from "./import-card.tsx";

type ExportQuery = Query<"GET /v1/export">;

const FORMATS: Record<NonNullable<ExportQuery["format"]>, string> = {
  csv: "CSV",
  xlsx: "Excel",
  tsv: "TSV",
  jsonl: "JSON Lines",
  json: "JSON",
};

export function TransferPage() {
  return (
    <Page title="Import and export">
      <ImportCard />
      <ExportCard />
    </Page>
  );
}

export function ExportPage() {
  return (
    <Page title="Export">
      <ExportCard />
    </Page>
  );
}

function ExportCard() {
  const [query, setQuery] = useState<ExportQuery>({ format: "csv" });
  const setting = (name: keyof ExportQuery) => ({
    onChange: ({ target }: { target: { value: string } }) => setQuery({ ...query, [name]: target.value }),
  });
  return (
    <Card
      title="Export bills"
      lead="One row for each bill. Its source column says whether a person, a rule or the machine gave the code."
    >
      <div className="filters">
        <Select label="Format" options={Object.entries(FORMATS)} {...setting("format")} />
        <Select label="Status" none="Any" options={Object.entries(STATUSES)} {...setting("status")} />
        <Field label="Congress" type="number" min={1} placeholder="Any" className="narrow" {...setting("congress")} />
        <a className="button primary" href={urlOf("GET /v1/export", { query })} download>
          Download
        </a>
      </div>
    </Card>
  );
}
