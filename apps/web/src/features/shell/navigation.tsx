"use client";

import clsx from "clsx";
import {
  Bell,
  BookOpen,
  Bot,
  Braces,
  Brain,
  ChevronRight,
  Database,
  Download,
  Eraser,
  FileText,
  FlaskConical,
  HeartPulse,
  Import,
  Inbox,
  KeyRound,
  LayoutDashboard,
  type LucideIcon,
  MessagesSquare,
  MoonStar,
  Plug,
  Route,
  ScanSearch,
  ScrollText,
  Settings,
  Shapes,
  ShieldCheck,
  TrendingDown,
  Users,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type Messages, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { useWorkspace, type Workspace } from "./workspace";

interface Entry {
  page: keyof Messages["pages"];
  href: string;
  icon: LucideIcon;
  count?(waiting: Workspace["waiting"]): number;
  /** A viewer has no agents, so these pages would always be empty. */
  needsAgents?: boolean;
  forLeads?: boolean;
}

const GROUPS: Record<"now" | "memory" | "team" | "manage", Entry[]> = {
  now: [
    { page: "overview", href: "/", icon: LayoutDashboard },
    {
      page: "review",
      href: "/review",
      icon: Inbox,
      count: (waiting) => waiting.proposals + waiting.documents,
      needsAgents: true,
    },
    { page: "investigate", href: "/investigate", icon: ScanSearch, forLeads: true },
    { page: "health", href: "/health", icon: HeartPulse, count: (waiting) => waiting.findings },
    { page: "dreams", href: "/dreams", icon: MoonStar, forLeads: true },
  ],
  memory: [
    { page: "memories", href: "/memories", icon: Brain },
    { page: "knowledge", href: "/knowledge", icon: BookOpen },
    { page: "sessions", href: "/sessions", icon: MessagesSquare, needsAgents: true },
    { page: "traces", href: "/traces", icon: Route, needsAgents: true },
    { page: "playground", href: "/playground", icon: FlaskConical, needsAgents: true },
    { page: "brief", href: "/brief", icon: FileText, needsAgents: true },
    { page: "decay", href: "/decay", icon: TrendingDown },
    { page: "imports", href: "/imports", icon: Import, needsAgents: true },
  ],
  team: [
    { page: "connect", href: "/connect", icon: Plug, needsAgents: true },
    { page: "agents", href: "/agents", icon: Bot, needsAgents: true },
    { page: "audit", href: "/audit", icon: ScrollText },
  ],
  manage: [
    { page: "stores", href: "/stores", icon: Database },
    { page: "kinds", href: "/kinds", icon: Shapes },
    { page: "members", href: "/members", icon: Users },
    { page: "notifications", href: "/notifications", icon: Bell, forLeads: true },
    { page: "privacy", href: "/privacy", icon: ShieldCheck, forLeads: true },
    { page: "export", href: "/export", icon: Download },
    { page: "erasure", href: "/erasure", icon: Eraser, needsAgents: true },
    { page: "tokens", href: "/tokens", icon: KeyRound },
    { page: "api", href: "/api-reference", icon: Braces },
  ],
};

/** The pages that are of use to this person, by group. */
export function useOfferedPages(): (group?: keyof typeof GROUPS) => Entry[] {
  const { may } = useWorkspace();
  return (group) =>
    (group ? GROUPS[group] : Object.values(GROUPS).flat()).filter(
      ({ needsAgents, forLeads }) => (may.write || !needsAgents) && (may.configure || !forLeads),
    );
}

export function Navigation({ onNavigate }: { onNavigate(): void }): ReactNode {
  const t = useTranslations();
  const { waiting } = useWorkspace();
  const offered = useOfferedPages();
  const [, section] = usePathname().split("/");
  const current = useRef<HTMLAnchorElement>(null);
  // The last pages under Manage lie below the edge of a laptop's screen.
  useEffect(() => {
    if (section) current.current?.scrollIntoView({ block: "nearest" });
  }, [section]);

  const link = ({ page, href, icon: Icon, count }: Entry): ReactNode => (
    <li key={href}>
      <Link
        ref={href === `/${section}` ? current : undefined}
        href={href}
        prefetch={false}
        onClick={onNavigate}
        aria-current={href === `/${section}` ? "page" : undefined}
        className={clsx(
          "flex h-8 scroll-my-12 items-center gap-2.5 rounded-md px-2",
          href === `/${section}`
            ? "bg-accent/10 font-medium text-accent"
            : "text-muted hover:bg-raised hover:text-ink",
        )}
      >
        <Icon aria-hidden className="size-4" />
        {t(`pages.${page}`)}
        {count && count(waiting) > 0 && (
          <span className="ml-auto rounded-full bg-warn/10 px-1.5 font-medium text-warn text-xs tabular-nums leading-5">
            {count(waiting)}
          </span>
        )}
      </Link>
    </li>
  );
  return (
    <nav aria-label={t("shell.navigation")} className="grid gap-2.5">
      {(["now", "memory", "team"] as const).map((group) => (
        <div key={group}>
          {group !== "now" && (
            <p className="mb-1 px-2 font-medium text-muted text-xs">{t(`shell.groups.${group}`)}</p>
          )}
          <ul>{offered(group).map(link)}</ul>
        </div>
      ))}
      {/* Seldom needed, and folded so that the rest fits a laptop's screen. */}
      <details
        className="group"
        onToggle={({ currentTarget: group }) => group.open && group.scrollIntoView({ block: "nearest" })}
        open={GROUPS.manage.some(({ href }) => href === `/${section}`)}
      >
        <summary className="flex h-8 cursor-pointer list-none items-center gap-2.5 rounded-md px-2 text-muted hover:bg-raised hover:text-ink">
          <Settings aria-hidden className="size-4" />
          {t("shell.groups.manage")}
          <ChevronRight aria-hidden className="ml-auto size-4 group-open:rotate-90" />
        </summary>
        <ul className="ml-3.5 border-l pl-1.5">{offered("manage").map(link)}</ul>
      </details>
    </nav>
  );
}
