import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { call } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import type { Me } from "../api/types.ts";
import { NewPasswordFields, newPasswordIn } from "../pages/people/new-password.tsx";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { takeFocus, useWindowEvent } from "../ui/keys.ts";
import { useTitle } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { setMe } from "./session.ts";
import { Brand } from "./sidebar.tsx";

export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <main className="doorway">
      <Brand />
      <div className="card stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

function enter(me: Me): void {
  setMe(me);
  if (location.pathname === "/sign-in") navigate("/", { replace: true });
}

export function SignInPage() {
  const [secret, setSecret] = useState(location.hash.slice(1));
  useWindowEvent("hashchange", () => setSecret(location.hash.slice(1)));
  // Out of the address bar, where it could be read over a shoulder or bookmarked.
  useEffect(() => void (secret && history.replaceState(null, "", "/sign-in")), [secret]);
  return secret ? <LinkSignIn key={secret} secret={secret} /> : <PasswordSignIn />;
}

export function PasswordSignIn() {
  return (
    <Doorway title="Sign in">
      <Form
        submit="Sign in"
        act={({ text }) =>
          call("POST /auth/sign-in", { body: { name: text("name"), password: text("password") } }).then(enter)
        }
      >
        <Field label="Name" name="name" autoComplete="username" required ref={takeFocus} />
        <Field label="Password" name="password" type="password" autoComplete="current-password" required />
      </Form>
      <p className="muted small">No password yet, or forgotten it? An admin can give you a sign-in link.</p>
    </Doorway>
  );
}

function LinkSignIn({ secret }: { secret: string }) {
  const holder = useApi("POST /auth/check-link", { body: { secret }, tuning: { staleTime: "static" } });
  return (
    <Doorway title={holder.data?.name ? `Welcome, ${holder.data.name}` : "Welcome to Hopper"}>
      <Loaded query={holder}>
        {({ name }) => (
          <Form
            submit="Save and sign in"
            act={async (entries) => {
              const chosen = { name: name ? undefined : entries.text("name"), password: newPasswordIn(entries) };
              enter(await call("POST /auth/use-link", { body: { secret, ...chosen } }));
            }}
          >
            <p className="muted">
              {name ? "Choose a password." : "You are this project's first admin. Choose a name and a password."}
            </p>
            <Field
              label="Name"
              name="name"
              autoComplete="username"
              required
              readOnly={!!name}
              defaultValue={name ?? ""}
            />
            <NewPasswordFields />
          </Form>
        )}
      </Loaded>
      {holder.isError && <a href="/sign-in">Sign in with a password</a>}
    </Doorway>
  );
}
