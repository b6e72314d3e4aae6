import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { counted } from "../../../reports/format.ts";
import { call, messageOf } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { JobStatus } from "../../jobs/job-status.tsx";
import { Field } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Failure, Loading } from "../../ui/states.tsx";
import { ImportOptionFields, type ImportOptions } from "./import-options.tsx";
import { ImportPreview, ImportProblems, reportOf } from "./import-report.tsx";

interface Upload {
  file: File;
  options: ImportOptions;
  dry_run: boolean;
}

/** The server words its advice for the command line. */
const forThisPage = (error: unknown) => messageOf(error).replace(/--(\w+)-column/g, "the $1 column field below");

/** Every file gets a dry run first, and is imported only with the options that the dry run had. */
export function ImportCard({ onChoose }: { onChoose?(): void }) {
  const [options, setOptions] = useState<ImportOptions>({});
  const upload = useMutation({
    mutationFn: ({ file, options, dry_run }: Upload) =>
      call("POST /v1/imports", { file, query: { ...options, dry_run, filename: file.name } }),
  });
  const { variables: sent, data: started } = upload;
  const job = useApi("GET /v1/jobs/{id}", { params: { id: started?.id ?? "" }, tuning: { enabled: !!started } }).data;
  const report = job && reportOf(job);
  const isRecords = report?.records !== undefined && report.columns.length === 0;

  function check(file: File, options: ImportOptions): void {
    setOptions(options);
    upload.mutate({ file, options, dry_run: true });
    onChoose?.();
  }

  return (
    <Card
      title="Import bills"
      lead="Coded or not, as CSV, Excel, JSON or one title a line; or public records of a Congress, singly or zipped. You see how it is read before anything is stored."
    >
      <Field
        label="File"
        type="file"
        onChange={({ target }) => (target.files?.[0] ? check(target.files[0], {}) : upload.reset())}
      />
      {upload.isPending && <Loading label="Uploading" />}
      <Failure error={upload.error && forThisPage(upload.error)} />
      {started && (
        <JobStatus key={started.id} id={started.id}>
          {(done) => (
            <>
              {sent?.dry_run && <ImportPreview job={done} />}
              <ImportProblems job={done} />
            </>
          )}
        </JobStatus>
      )}
      {sent?.dry_run && (
        <>
          {!isRecords && (
            <ImportOptionFields
              options={options}
              columns={report?.columns.map(({ name }) => name) ?? []}
              isNeeded={upload.isError || job?.state === "failed"}
              onChange={setOptions}
            />
          )}
          <div className="row">
            {report && options === sent.options ? (
              <button type="button" className="primary" onClick={() => upload.mutate({ ...sent, dry_run: false })}>
                Import {isRecords ? "the records" : counted(report.rows - report.bad_rows, "row")}
              </button>
            ) : (
              <button type="button" disabled={upload.isPending} onClick={() => check(sent.file, options)}>
                Check again
              </button>
            )}
          </div>
        </>
      )}
    </Card>
  );
}
