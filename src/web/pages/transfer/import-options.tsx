import { useId, useState } from "react";
import { SCHEMES } from "../../../topics/codebooks/codebook.ts";
import type { Query } from "../../api/types.ts";
import { Check, Field, Select } from "../../ui/fields.tsx";

export type ImportOptions = Omit<Query<"POST /v1/imports">, "dry_run" | "filename">;

const COLUMNS = [
  ["title_column", "Title column"],
  ["id_column", "Id column"],
  ["major_column", "Major column"],
  ["minor_column", "Subtopic column"],
] as const;

interface OptionProps {
  options: ImportOptions;
  /** The file's columns, if it could be read. */
  columns: readonly string[];
  isNeeded: boolean;
  onChange(options: ImportOptions): void;
}

export function ImportOptionFields({ options, columns, isNeeded, onChange }: OptionProps) {
  const list = useId();
  const [isOpen, setOpen] = useState(false);
  const text = (name: (typeof COLUMNS)[number][0] | "sheet" | "coded_in") => ({
    value: options[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...options, [name]: target.value }),
  });
  const flag = (name: "uncoded" | "overwrite") => ({
    checked: options[name] ?? false,
    onChange: () => onChange({ ...options, [name]: !options[name] }),
  });
  return (
    <details open={isOpen || isNeeded} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Choose other columns or options</summary>
      <div className="stack">
        <datalist id={list}>
          {[...new Set(columns)].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <div className="columns three">
          {COLUMNS.map(([name, label]) => (
            <Field key={name} label={label} list={list} placeholder="Found by its name" {...text(name)} />
          ))}
          <Field label="Sheet" placeholder="Of a workbook" {...text("sheet")} />
          <Select
            label="Its codes are in"
            none="Work it out"
            options={SCHEMES.map((name) => [name, name])}
            {...text("coded_in")}
          />
        </div>
        <Check label="Ignore any codes in the file" {...flag("uncoded")} />
        <Check label="Let the file's codes replace those that people gave" {...flag("overwrite")} />
      </div>
    </details>
  );
}
