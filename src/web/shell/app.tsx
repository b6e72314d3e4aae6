import { useQuery } from "@tanstack/react-query";
import { Route, Switch } from "wouter";
import { Loaded } from "../ui/states.tsx";
import { ME_QUERY } from "./session.ts";
import { Doorway, PasswordSignIn, SignInPage } from "./sign-in.tsx";
import { Workbench } from "./workbench.tsx";

export function App() {
  return (
    <Switch>
      <Route path="/sign-in" component={SignInPage} />
      <Route component={Guarded} />
    </Switch>
  );
}

/** Signing in happens in place, so that a person comes back to the page that they were on. */
function Guarded() {
  const query = useQuery(ME_QUERY);
  const me = query.data;
  if (me) return <Workbench key={`${me.role} ${me.name}`} me={me} />;
  if (me === null) return <PasswordSignIn />;
  return (
    <Doorway title="Opening Hopper">
      <Loaded query={query}>{() => null}</Loaded>
    </Doorway>
  );
}
