import type { ReactNode } from "react";

export interface Column<Row> {
  head: string;
  cell(row: Row): ReactNode;
  /** `actions` has its heading only for screen readers. */
  kind?: "number" | "short" | "actions";
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** Needed when cells have state and rows come and go. */
  keyOf?(row: NoInfer<Row>): string;
  columns: readonly (Column<NoInfer<Row>> | false)[];
}

export function Table<Row>({ label, rows, keyOf, columns }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {shown.map(({ head, kind }) => (
            <th key={head} scope="col" className={kind}>
              <span className={kind === "actions" ? "unseen" : undefined}>{head}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={keyOf?.(row) ?? at}>
            {shown.map(({ head, kind, cell }) => (
              <td key={head} className={kind}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
