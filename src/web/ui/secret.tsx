import { useState } from "react";
import { Field } from "./fields.tsx";

/** A link or a token that the server shows only once. */
export function Secret({ label, value }: { label: string; value: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="secret">
      <Field
        label={label}
        hint="Copy it now. It is not shown again."
        readOnly
        value={value}
        onFocus={({ target }) => target.select()}
      />
      {/* Browsers offer no clipboard over plain HTTP. */}
      {navigator.clipboard && (
        <button type="button" onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(value))}>
          {copied === value ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}
