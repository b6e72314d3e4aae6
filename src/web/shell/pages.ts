import {
  Archive,
  ArrowDownUp,
  BookOpen,
  Boxes,
  ChartLine,
  Clock,
  FileText,
  Gavel,
  GraduationCap,
  Keyboard,
  Landmark,
  Layers,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Scale,
  ShieldCheck,
  Users,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Role } from "../api/types.ts";
import { CodePage } from "../coding/code-page.tsx";
import { RecordedBillPage } from "../congress/bill-forecast.tsx";
import { CongressesPage } from "../congress/congresses.tsx";
import { DraftPage } from "../congress/draft.tsx";
import { MemberPage } from "../congress/member.tsx";
import { NetworkPage } from "../congress/network.tsx";
import { PendingPage } from "../congress/pending.tsx";
import { BillPage } from "../pages/bill.tsx";
import { BillsPage } from "../pages/bills.tsx";
import { CodebookPage } from "../pages/codebook.tsx";
import { DisputesPage } from "../pages/disputes.tsx";
import { JobsPage } from "../pages/jobs.tsx";
import { ModelPage } from "../pages/models/model.tsx";
import { ModelsPage } from "../pages/models/models.tsx";
import { OverviewPage } from "../pages/overview/overview.tsx";
import { AccountPage } from "../pages/people/account.tsx";
import { PeoplePage } from "../pages/people/people.tsx";
import { PracticePage } from "../pages/practice/practice.tsx";
import { PracticeSetPage } from "../pages/practice/practice-set.tsx";
import { QualityPage } from "../pages/quality/quality.tsx";
import { ReleasesPage } from "../pages/releases.tsx";
import { BatchesPage } from "../pages/rules/batches.tsx";
import { PatternPage } from "../pages/rules/pattern.tsx";
import { RulesPage } from "../pages/rules/rules.tsx";
import { RulingsPage } from "../pages/rulings.tsx";
import { SharesPage } from "../pages/shares.tsx";
import { ExportPage, TransferPage } from "../pages/transfer/transfer.tsx";
import { GROUPS, type SidebarLink } from "./sidebar.tsx";

interface PageEntry {
  path: string;
  component: ComponentType;
  roles: readonly Role[];
  link?: SidebarLink;
}

const ADMINS = ["admin"] as const;
const CODERS = ["admin", "coder"] as const;
const PROGRAMS = ["admin", "client"] as const;
const EVERYONE = ["admin", "coder", "client"] as const;

const linkIn = (group: SidebarLink["group"]) => (label: string, icon: LucideIcon) => ({ group, label, icon });
const [work, lookUp, project] = GROUPS.map(linkIn);

/** A person starts on the first page that their role has. */
const PAGES: readonly PageEntry[] = [
  { path: "/overview", component: OverviewPage, roles: ADMINS, link: work("Overview", LayoutDashboard) },
  { path: "/code", component: CodePage, roles: CODERS, link: work("Code", Keyboard) },
  { path: "/disputes", component: DisputesPage, roles: ADMINS, link: work("Disputes", Scale) },
  { path: "/batches", component: BatchesPage, roles: ADMINS, link: work("Batches", Layers) },
  { path: "/rules", component: RulesPage, roles: ADMINS, link: work("Rules", ListChecks) },
  { path: "/rules/new", component: PatternPage, roles: ADMINS },
  { path: "/practice", component: PracticePage, roles: CODERS, link: work("Practice", GraduationCap) },
  { path: "/practice/:id", component: PracticeSetPage, roles: CODERS },
  { path: "/bills", component: BillsPage, roles: EVERYONE, link: lookUp("Bills", FileText) },
  { path: "/bills/:id", component: BillPage, roles: EVERYONE },
  { path: "/congresses", component: CongressesPage, roles: PROGRAMS, link: lookUp("Congresses", Landmark) },
  { path: "/congresses/:congress", component: PendingPage, roles: PROGRAMS },
  { path: "/congresses/:congress/pending", component: PendingPage, roles: PROGRAMS },
  { path: "/congresses/:congress/network", component: NetworkPage, roles: PROGRAMS },
  { path: "/congresses/:congress/draft", component: DraftPage, roles: PROGRAMS },
  { path: "/congresses/:congress/bills/:id", component: RecordedBillPage, roles: PROGRAMS },
  { path: "/congresses/:congress/members/:id", component: MemberPage, roles: PROGRAMS },
  { path: "/rulings", component: RulingsPage, roles: CODERS, link: lookUp("Rulings", Gavel) },
  { path: "/codebook", component: CodebookPage, roles: CODERS, link: lookUp("Codebook", BookOpen) },
  { path: "/quality", component: QualityPage, roles: ADMINS, link: project("Quality", ShieldCheck) },
  { path: "/quality/:part", component: QualityPage, roles: ADMINS },
  { path: "/shares", component: SharesPage, roles: PROGRAMS, link: project("Topic shares", ChartLine) },
  { path: "/releases", component: ReleasesPage, roles: PROGRAMS, link: project("Releases", Archive) },
  { path: "/data", component: TransferPage, roles: ADMINS, link: project("Import and export", ArrowDownUp) },
  { path: "/data", component: ExportPage, roles: ["client"], link: project("Export", ArrowDownUp) },
  { path: "/people", component: PeoplePage, roles: ADMINS, link: project("People", Users) },
  { path: "/models", component: ModelsPage, roles: ADMINS, link: project("Models", Boxes) },
  { path: "/models/:version", component: ModelPage, roles: ADMINS },
  { path: "/jobs", component: JobsPage, roles: ADMINS, link: project("Jobs", Clock) },
  { path: "/account", component: AccountPage, roles: EVERYONE },
];

export const pagesFor = (role: Role) => PAGES.filter(({ roles }) => roles.includes(role));
