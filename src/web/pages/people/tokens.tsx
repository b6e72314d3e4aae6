import { when } from "../../../reports/format.ts";
import { call } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { useSession } from "../../shell/session.ts";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Field } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Secret } from "../../ui/secret.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

export function Tokens({ name }: { name: string }) {
  const params = { name };
  const canCreate = useSession().me.role !== "client";
  const revoke = (id: string) => (
    <ConfirmButton
      label="Revoke"
      title="Revoke this token?"
      danger
      act={() => call("DELETE /v1/users/{name}/tokens/{id}", { params: { name, id } })}
    >
      <p>Any program that uses it is shut out at once.</p>
    </ConfirmButton>
  );
  return (
    <>
      <Loaded query={useApi("GET /v1/users/{name}/tokens", { params })}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <p className="muted">No tokens.</p>
          ) : (
            <Table
              label="Tokens"
              rows={tokens}
              keyOf={({ id }) => id}
              columns={[
                { head: "Label", cell: ({ label }) => label || <span className="muted">No label</span> },
                { head: "Made", kind: "short", cell: ({ created_at }) => when(created_at) },
                { head: "Actions", kind: "actions", cell: ({ id }) => revoke(id) },
              ]}
            />
          )
        }
      </Loaded>
      {canCreate && (
        <Form
          inline
          clears
          submit="Make a token"
          act={({ text }) =>
            call("POST /v1/users/{name}/tokens", { params, body: { label: text("label") || undefined } })
          }
          done={({ token }) => <Secret label="New token" value={token} />}
        >
          <Field label="What it is for" name="label" />
        </Form>
      )}
    </>
  );
}
