"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReasonBadge } from "@/components/badges";
import { hrefs, RowLink } from "@/components/links";
import { Badge, Badges, type Tone } from "@/components/ui/badge";
import { useList } from "@/i18n/use-list";
import { useServerWords } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import type { Outputs } from "@/lib/trpc";

export type AuditEvent = Outputs["team"]["audit"]["items"][number];
type TargetType = NonNullable<AuditEvent["target"]>["type"];

const TONES: Partial<Record<AuditEvent["action"], Tone>> = {
  "write.stored": "good",
  "write.pending": "info",
  "write.refused": "bad",
  "proposal.approved": "good",
  "proposal.rejected": "bad",
  "document.stored": "good",
  "document.pending": "info",
  "document.approved": "good",
  "document.rejected": "bad",
  "document.removed": "warn",
  "memory.held": "warn",
  "memory.suspected": "warn",
  "memory.quarantined": "bad",
  "memory.rolled_back": "warn",
  "private.read": "warn",
  "private.exported": "warn",
  "agent.frozen": "bad",
};

const TARGET_HREFS: Record<TargetType, (id: string) => string> = {
  memory: hrefs.memory,
  document: hrefs.document,
  session: hrefs.session,
  agent: hrefs.agent,
  dream: hrefs.dream,
  import: hrefs.import,
  store: () => "/stores",
  kind: () => "/kinds",
  member: () => "/members",
  token: () => "/tokens",
};

/** The details worth a lead's eye. The rest serve the engine. */
const SHOWN_DETAILS = [
  "agent",
  "role",
  "roles",
  "person",
  "access",
  "defaultAccess",
  "tool",
  "scopes",
  "halfLifeDays",
  "version",
  "domain",
  "format",
  "verdict",
  "turns",
  "to",
  "tokens",
  "days",
  "sessions",
  "changes",
  "undone",
  "topics",
  "waived",
] as const;
/** Those that hold the engine's words, and no name or number. */
const CODED_DETAILS = ["role", "access", "defaultAccess", "scopes", "verdict", "topics", "waived"];

export function EventAction({ event }: { event: AuditEvent }): ReactNode {
  return <Badge tone={TONES[event.action]}>{useTerm()("action", event.action)}</Badge>;
}

/** The words for what an event was about. A write that was turned away left nothing but its reasons. */
function useAbout(): (event: AuditEvent) => {
  label: string | undefined;
  reasons: string[];
  details: string[];
} {
  const t = useTranslations("audit");
  const list = useList();
  const words = useServerWords();
  const term = useTerm();
  const worded = (name: string, code: string, isImport: boolean): string => {
    if (name === "tool") return term("tool", code);
    if (name === "format") return term(isImport ? "importFormat" : "exportFormat", code);
    return CODED_DETAILS.includes(name) ? words(code) : code;
  };
  return ({ target, detail }) => ({
    label:
      target?.type === "session" && target.label
        ? t("session", { name: target.label })
        : target
          ? (target.label ?? t(`target.${target.type}`))
          : undefined,
    reasons: [detail.reasons ?? []]
      .flat()
      .map(String)
      .filter((code) => code !== "needs_approval"),
    details: SHOWN_DETAILS.filter((name) => detail[name]?.toString()).map((name) =>
      t(`detail.${name}`, {
        value: list([detail[name]].flat().map((one) => worded(name, String(one), target?.type === "import"))),
      }),
    ),
  });
}

export function useTargetText(): (event: AuditEvent) => string {
  const about = useAbout();
  const term = useTerm();
  return (event) => {
    const { label, reasons, details } = about(event);
    return [label, ...reasons.map((code) => term("reason", code)), ...details].filter(Boolean).join(" · ");
  };
}

export function EventTarget({ event }: { event: AuditEvent }): ReactNode {
  const t = useTranslations("audit");
  const { target, sessionId } = event;
  const { label, reasons, details } = useAbout()(event);
  return (
    <div className="grid justify-items-start gap-1 empty:hidden">
      {target && <RowLink href={TARGET_HREFS[target.type](target.id)}>{label}</RowLink>}
      {!target && reasons.length > 0 && (
        <span className="text-muted">
          {sessionId ? <RowLink href={hrefs.session(sessionId)}>{t("notKept")}</RowLink> : t("notKept")}
        </span>
      )}
      {reasons.length + details.length > 0 && (
        <Badges>
          {reasons.map((code) => (
            <ReasonBadge key={code} code={code} />
          ))}
          {[...new Set(details)].map((text) => (
            <Badge key={text}>{text}</Badge>
          ))}
        </Badges>
      )}
    </div>
  );
}
