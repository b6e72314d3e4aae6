import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

type Wiring = { id: string; "aria-describedby"?: string };

function Labelling({ label, hint, children }: Labelled & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return <Labelling {...{ label, hint }}>{(wiring) => <input autoComplete="off" {...wiring} {...input} />}</Labelling>;
}

export type Options = readonly (readonly [value: string, label: string])[];

interface SelectProps extends Labelled, ComponentProps<"select"> {
  options: Options;
  /** The label of a first option, whose value is empty. */
  none?: string;
}

export function Select({ label, hint, options, none, ...select }: SelectProps) {
  return (
    <Labelling {...{ label, hint }}>
      {(wiring) => (
        <select {...wiring} {...select}>
          {none && <option value="">{none}</option>}
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelling>
  );
}

export function Check({ label, ...input }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}

interface FilterProps extends Labelled, Omit<ComponentProps<"input">, "value"> {
  value: string | undefined;
  onCommit(value: string): void;
}

/** Applies on Enter or on leaving it, since half a word or number is another search. */
export function FilterField({ value = "", onCommit, ...field }: FilterProps) {
  const commit = (input: HTMLInputElement) => {
    if (input.value !== value && input.reportValidity()) onCommit(input.value);
  };
  return (
    <Field
      {...field}
      // Follows the address when the Back button changes it.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = value;
      }}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
    />
  );
}

export function CongressFilter(props: Pick<FilterProps, "value" | "onCommit">) {
  return (
    <FilterField label="Congress" type="number" min={1} max={199} placeholder="Any" className="narrow" {...props} />
  );
}
