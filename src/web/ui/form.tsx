import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { Failure, Notice } from "./states.tsx";

export class Entries extends FormData {
  text = (name: string) => String(this.get(name) ?? "");
  number = (name: string) => Number(this.text(name));
}

interface FormProps<Result> {
  submit: string;
  act(entries: Entries): Promise<Result>;
  /** Shown once it has worked. Text becomes a notice. */
  done?: string | ((result: Result) => ReactNode);
  /** Empties the fields once it has worked. */
  clears?: boolean;
  /** Puts the fields and the button on one line. */
  inline?: boolean;
  disabled?: boolean;
  danger?: boolean;
  children?: ReactNode;
}

/** A form that sends something to the server, and says how that went. */
export function Form<Result>({ submit, act, done, clears, inline, disabled, danger, children }: FormProps<Result>) {
  const action = useAction(act);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if (!action.isPending) action.mutate(new Entries(form), { onSuccess: () => clears && form.reset() });
      }}
    >
      <div className={inline ? "filters" : "stack"}>
        {children}
        <button
          type="submit"
          className={danger ? "danger" : "primary"}
          disabled={disabled}
          aria-busy={action.isPending}
        >
          {submit}
        </button>
      </div>
      <Failure error={action.error} />
      {action.isSuccess && (typeof done === "string" ? <Notice tone="good">{done}</Notice> : done?.(action.data))}
    </form>
  );
}
