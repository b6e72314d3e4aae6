import { Field } from "../../ui/fields.tsx";
import type { Entries } from "../../ui/form.tsx";

/** Only a hint: the server has the last word. */
const SHORTEST = 10;

export function NewPasswordFields() {
  const secret = { type: "password", autoComplete: "new-password", required: true };
  return (
    <>
      <Field
        label="New password"
        name="new"
        hint={`${SHORTEST} characters or more.`}
        minLength={SHORTEST}
        {...secret}
      />
      <Field label="New password again" name="again" {...secret} />
    </>
  );
}

export function newPasswordIn({ text }: Entries): string {
  if (text("new") !== text("again")) throw new Error("The two new passwords differ.");
  return text("new");
}
