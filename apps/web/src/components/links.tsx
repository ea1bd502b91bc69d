"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";

export const hrefs = {
  agent: (id: string): string => `/agents/${id}`,
  document: (id: string, view: { version?: string; chunk?: string; from?: "review" } = {}): string =>
    `/knowledge/${id}${queryOf(view)}`,
  dream: (id: string): string => `/dreams/${id}`,
  import: (id: string): string => `/imports/${id}`,
  matter: (id: string): string => `/health/${id}`,
  memory: (id: string): string => `/memories/${id}`,
  proposal: (id: string): string => `/review?id=${id}`,
  session: (id: string): string => `/sessions/${id}`,
  trace: (id: string): string => `/traces/${id}`,
  inStore: (id: string): string => `/memories?store=${id}`,
  inDomain: ({ domain, storeId }: { domain: string; storeId: string }): string =>
    `/knowledge${queryOf({ domain, store: storeId })}`,
  tracesWhere: (filters: Record<string, string>): string => `/traces${queryOf(filters)}`,
  auditWhere: (filters: Record<string, string>): string => `/audit${queryOf(filters)}`,
  decayWhere: (filters: Record<string, string>): string => `/decay${queryOf(filters)}#rows`,
  waitingDocuments: "/review?status=documents",
  auditOf: (id: string): string => `/audit?targetId=${id}`,
  doneBy: (id: string): string => `/audit?actorId=${id}`,
};

function queryOf(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/** The text that a row is about, leading to its page. */
export function RowLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className="line-clamp-2 wrap-anywhere hover:text-accent hover:underline"
    >
      {children}
    </Link>
  );
}

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} className="link">
      {children}
    </Link>
  );
}

/** The actor of upkeep and of nightly dreams. */
const SYSTEM_ID = "system";

/** An agent leads to its page, and a person to what they did. Neither is a link for those who may not look. */
export function ActorLink({ id, name }: { id: string | null; name: string }): ReactNode {
  const { agents, person } = useWorkspace();
  const shown = <span className="inline-block max-w-44 truncate align-bottom">{name}</span>;
  const isAgent = agents.some((agent) => agent.id === id);
  if (!id || id === SYSTEM_ID || !(isAgent || person.role === "lead" || person.id === id)) return shown;
  return (
    <Link
      href={isAgent ? hrefs.agent(id) : hrefs.doneBy(id)}
      prefetch={false}
      className="link inline-block max-w-44 truncate align-bottom"
    >
      {name}
    </Link>
  );
}

export function useStoreName(): (storeId: string) => string {
  const t = useTranslations("common");
  const term = useTerm();
  const { stores } = useWorkspace();
  return (storeId) => {
    const store = stores.find((one) => one.id === storeId);
    return store?.name ? term("store", store.name) : t("privateStore", { agent: store?.agent?.name ?? "" });
  };
}

export function StoreLink({ id }: { id: string }): ReactNode {
  const storeName = useStoreName();
  return <TextLink href={hrefs.inStore(id)}>{storeName(id)}</TextLink>;
}
