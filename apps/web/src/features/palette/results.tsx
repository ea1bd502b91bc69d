"use client";

import { Command } from "cmdk";
import { ArrowRight, Bot, Brain, type LucideIcon, MessagesSquare, Route } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { hrefs } from "@/components/links";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Outputs } from "@/lib/trpc";

const TYPES = [
  { type: "agents", icon: Bot, hrefOf: hrefs.agent },
  { type: "memories", icon: Brain, hrefOf: hrefs.memory },
  { type: "sessions", icon: MessagesSquare, hrefOf: hrefs.session },
  { type: "traces", icon: Route, hrefOf: hrefs.trace },
] as const;

interface Opens {
  onOpen(href: string): void;
}

export function FoundGroups({
  found,
  search,
  onOpen,
}: Opens & { found: Outputs["team"]["find"]; search: string }): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  return TYPES.filter(({ type }) => found[type].length > 0).map(({ type, icon, hrefOf }) => (
    <Group key={type} heading={t(`pages.${type}`)}>
      {found[type].map(({ id, text, by, at, code = "", excerpt }) => (
        <Item key={id} href={hrefOf(id)} {...{ icon, onOpen }}>
          <span className="grid min-w-0 flex-1">
            <span className="line-clamp-2 wrap-anywhere">{text || term("doorTitle", code)}</span>
            <span className="truncate text-muted text-xs">
              {by} · <Time value={at} />
              {excerpt && ` · ${excerpt}`}
            </span>
          </span>
          {type === "memories" && code !== "active" && <StatusBadge status={code} />}
        </Item>
      ))}
      {found[type].length > 1 && found[type].some(({ excerpt }) => !excerpt) && (
        <Item href={`/${type}?${new URLSearchParams({ search })}`} icon={ArrowRight} onOpen={onOpen}>
          <span className="text-[13px] text-muted">{t("palette.inTable", { page: t(`pages.${type}`) })}</span>
        </Item>
      )}
    </Group>
  ));
}

export function Group({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Command.Group
      value={heading}
      heading={<p className="px-2.5 pt-2 pb-1 font-medium text-muted text-xs">{heading}</p>}
    >
      {children}
    </Command.Group>
  );
}

export function Item({
  href,
  icon: Icon,
  onOpen,
  children,
}: Opens & { href: string; icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <Command.Item
      value={href}
      onSelect={() => onOpen(href)}
      className="flex cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-2 data-[selected=true]:bg-accent/10"
    >
      <Icon aria-hidden className="size-4 shrink-0 text-muted" />
      {children}
    </Command.Item>
  );
}
