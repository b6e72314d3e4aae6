import { call } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Field } from "../../ui/fields.tsx";
import { type Entries, Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { NewPasswordFields, newPasswordIn } from "./new-password.tsx";
import { Tokens } from "./tokens.tsx";

async function changePassword(entries: Entries) {
  const body = { current_password: entries.text("current"), password: newPasswordIn(entries) };
  return call("PUT /v1/me/password", { body });
}

export function AccountPage() {
  const { name, role } = useSession().me;
  return (
    <Page title="Account" lead={`You are signed in as ${name}, with the role ${role}.`}>
      <div className="columns">
        <Card title="Password" lead="Changing it signs you out everywhere else.">
          <Form clears submit="Change the password" act={changePassword} done="Your password is changed.">
            <input hidden readOnly autoComplete="username" value={name} />
            <Field label="Current password" name="current" type="password" autoComplete="current-password" required />
            <NewPasswordFields />
          </Form>
        </Card>
        <Card
          title="Tokens"
          lead={
            <>
              For programs that use <a href="/docs">the API</a> in your name.
            </>
          }
        >
          <Tokens name={name} />
        </Card>
      </div>
    </Page>
  );
}
