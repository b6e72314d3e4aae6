import { useMutation } from "@tanstack/react-query";
import { CircleUser, LogOut, type LucideIcon, Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { inWords } from "../../reports/format.ts";
import { call } from "../api/client.ts";
import { Failure } from "../ui/states.tsx";
import { setMe, useSession } from "./session.ts";
import { chooseTheme, storedTheme, THEMES } from "./theme.ts";

export const GROUPS = ["Work", "Look up", "Project"] as const;

export interface SidebarLink {
  group: (typeof GROUPS)[number];
  label: string;
  icon: LucideIcon;
}

export function Brand() {
  return (
    <div className="brand">
      <img src="/hopper.svg" alt="" width={24} height={24} />
      Hopper
    </div>
  );
}

export function Sidebar({ pages }: { pages: readonly { path: string; link?: SidebarLink }[] }) {
  const { me, desk, outbox } = useSession();
  const links = pages.flatMap(({ path, link }) => (link ? [{ path, ...link }] : []));
  const signOut = useMutation({
    async mutationFn() {
      await outbox.flush();
      const warning = "Some of your decisions are not saved yet. They are sent when you next sign in on this browser.";
      if (outbox.pending.length > 0 && !confirm(`${warning} Sign out anyway?`)) return;
      await desk.close();
      await call("POST /auth/sign-out");
      navigate("/sign-in");
      setMe(null);
    },
  });
  return (
    <nav className="sidebar" aria-label="Pages">
      <Brand />
      {GROUPS.filter((name) => links.some(({ group }) => group === name)).map((name) => (
        <div key={name} className="links">
          <span className="eyebrow">{name}</span>
          {links.map((link) => link.group === name && <PageLink key={link.path} {...link} />)}
        </div>
      ))}
      <div className="links foot">
        <Failure error={signOut.error} />
        <PageLink path="/account" label={me.name} icon={CircleUser} />
        <div className="row spread">
          <ThemeSwitch />
          <button
            type="button"
            className="quiet"
            aria-label="Sign out"
            title="Sign out"
            onClick={() => signOut.mutate()}
          >
            <LogOut size={16} aria-hidden />
          </button>
        </div>
      </div>
    </nav>
  );
}

function PageLink({ path, label, icon: Icon }: { path: string } & Omit<SidebarLink, "group">) {
  const [here] = useLocation();
  return (
    <Link href={path} aria-current={`${here}/`.startsWith(`${path}/`) ? "page" : undefined}>
      <Icon size={16} aria-hidden />
      <span className="clipped">{label}</span>
    </Link>
  );
}

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

function ThemeSwitch() {
  const [chosen, setChosen] = useState(storedTheme);
  return (
    <div className="segments">
      {THEMES.map((theme) => {
        const [Icon, label] = [THEME_ICONS[theme], `${inWords(theme)} theme`];
        const choose = () => {
          setChosen(theme);
          chooseTheme(theme);
        };
        return (
          <button
            key={theme}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={theme === chosen}
            onClick={choose}
          >
            <Icon size={14} aria-hidden />
          </button>
        );
      })}
    </div>
  );
}
