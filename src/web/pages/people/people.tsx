import { inWords } from "../../../reports/format.ts";
import { call } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import type { Body, Role, User } from "../../api/types.ts";
import { ConfirmButton, DialogButton } from "../../ui/dialog.tsx";
import { Field, Select } from "../../ui/fields.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Secret } from "../../ui/secret.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Tokens } from "./tokens.tsx";

const ROLES: Record<Role, string> = {
  coder: "Coder: codes from the queue",
  admin: "Admin: a master coder",
  client: "Client: a program or a reader",
};

function RoleField({ role }: { role?: Role }) {
  return <Select label="Role" name="role" options={Object.entries(ROLES)} defaultValue={role} />;
}

export function PeoplePage() {
  return (
    <Page title="People" lead="The team, and the programs that use the API.">
      <Card title="Invite someone" lead="Send them the link yourself. It works once, and lets them choose a password.">
        <Form
          inline
          clears
          submit="Invite"
          act={({ text }) => call("POST /v1/users", { body: { name: text("name"), role: text("role") as Role } })}
          done={({ name, sign_in_link, token }) => (
            <Secret label={`${sign_in_link ? "Sign-in link" : "Token"} for ${name}`} value={sign_in_link ?? token} />
          )}
        >
          <Field label="Name" name="name" required />
          <RoleField />
        </Form>
      </Card>
      <Card title="Everyone">
        <Loaded query={useApi("GET /v1/users")}>
          {({ users }) => (
            <Table
              label="People"
              rows={users}
              keyOf={({ name }) => name}
              columns={[
                { head: "Name", cell: ({ name }) => name },
                { head: "Role", cell: ({ role }) => inWords(role) },
                { head: "State", cell: stateOf },
                { head: "Actions", kind: "actions", cell: (user) => <UserActions user={user} /> },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function stateOf({ active, has_password, role }: User) {
  if (!active) return <Badge>Deactivated</Badge>;
  return has_password || role === "client" ? <Badge tone="good">Active</Badge> : <Badge tone="warn">Invited</Badge>;
}

function UserActions({ user: { name, role, active } }: { user: User }) {
  const params = { name };
  const change = (body: Body<"PATCH /v1/users/{name}">) => call("PATCH /v1/users/{name}", { params, body });
  if (!active) {
    return (
      <ConfirmButton label="Reactivate" title={`Reactivate ${name}?`} act={() => change({ active: true })}>
        <p>They can sign in again. Their old tokens stay revoked.</p>
      </ConfirmButton>
    );
  }
  return (
    <div className="row">
      <ConfirmButton
        label="Change role"
        title={`The role of ${name}`}
        act={({ text }) => change({ role: text("role") as Role })}
      >
        <RoleField role={role} />
      </ConfirmButton>
      <DialogButton label="New link" title={`A new link for ${name}`}>
        {() => (
          <Form
            submit="Make the link"
            act={() => call("POST /v1/users/{name}/link", { params })}
            done={({ sign_in_link }) => <Secret label="Sign-in link" value={sign_in_link} />}
          >
            <p>It lets them choose a new password, and replaces any earlier link.</p>
          </Form>
        )}
      </DialogButton>
      <DialogButton label="Tokens" title={`The tokens of ${name}`}>
        {() => <Tokens name={name} />}
      </DialogButton>
      <ConfirmButton label="Deactivate" title={`Deactivate ${name}?`} danger act={() => change({ active: false })}>
        <p>Their sign-ins and tokens end now. Their codings stay.</p>
      </ConfirmButton>
    </div>
  );
}
