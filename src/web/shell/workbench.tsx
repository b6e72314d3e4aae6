import { Component, type ReactNode, useEffect, useState } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { call, serverNow } from "../api/client.ts";
import type { Me } from "../api/types.ts";
import { Desk } from "../coding/desk.ts";
import { Outbox } from "../coding/outbox.ts";
import { OutboxAlerts } from "../coding/outbox-alerts.tsx";
import { useWindowEvent } from "../ui/keys.ts";
import { Page } from "../ui/page.tsx";
import { Empty, Failure } from "../ui/states.tsx";
import { pagesFor } from "./pages.ts";
import { forgetFetched, type Session, SessionContext } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";

function startSession(me: Me): Session {
  forgetFetched();
  const outbox = new Outbox(me.name, { call, storage: localStorage });
  return { me, outbox, desk: new Desk(outbox, { call, now: serverNow }) };
}

export function Workbench({ me }: { me: Me }) {
  const [session] = useState(() => startSession(me));
  const [path] = useLocation();
  const pages = pagesFor(me.role);
  useEffect(() => session.outbox.start(), [session]);
  useWindowEvent("online", () => void session.outbox.flush());
  return (
    <SessionContext value={session}>
      <div className="shell">
        <a className="skip" href="#main">
          Skip to the page
        </a>
        <Sidebar pages={pages} />
        <main id="main" key={path}>
          <OutboxAlerts />
          <CrashGuard>
            <Switch>
              {pages.map(({ path, component }) => (
                <Route key={path} path={path} component={component} />
              ))}
              <Route path="/">
                <Redirect to={pages[0].path} replace />
              </Route>
              <Route component={NoSuchPage} />
            </Switch>
          </CrashGuard>
        </main>
      </div>
    </SessionContext>
  );
}

function NoSuchPage() {
  return (
    <Page title="No such page">
      <Empty title="There is nothing here for you" actions={<Link href="/">Go to the start</Link>}>
        The address is wrong, or the page needs another role.
      </Empty>
    </Page>
  );
}

/** A fault in one page leaves the navigation and the outbox working. */
class CrashGuard extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <Page title="This page failed">
        <Failure error={this.state.error} retry={() => location.reload()} />
      </Page>
    );
  }
}
