"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTerm } from "@/i18n/use-term";
import { Badge, type Tone } from "./ui/badge";

const STATUS_TONES: Record<string, Tone> = {
  active: "good",
  approved: "good",
  pending: "info",
  rejected: "bad",
  quarantined: "bad",
};
const REASON_TONES: Record<string, Tone> = {
  conflict: "bad",
  instruction: "bad",
  secret: "bad",
  replaces: "info",
  pending: "info",
  needs_approval: "neutral",
  permanent: "neutral",
  duplicate: "neutral",
  echo: "neutral",
  task: "neutral",
  trusted: "neutral",
};

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{useTerm()("status", status)}</Badge>;
}

/** A reason of the gate's, or the flag that it left on a memory. */
export function ReasonBadge({ code }: { code: string }): ReactNode {
  const term = useTerm();
  return (
    <Badge tone={REASON_TONES[code] ?? "warn"} title={term("reasonHelp", code)}>
      {term("reason", code)}
    </Badge>
  );
}

/** `except` is a status that is shown beside them already. */
export function FlagBadges({ flags, except }: { flags: string[]; except?: string }): ReactNode {
  return flags.filter((flag) => flag !== except).map((flag) => <ReasonBadge key={flag} code={flag} />);
}

export function ScopeBadges({
  scope,
}: {
  scope: { project: string | null; subject: string | null };
}): ReactNode {
  const t = useTranslations("common");
  return (
    <>
      {scope.project && (
        <Badge title={t("labelled", { label: t("project"), value: scope.project })}>
          {scope.project.split("/").slice(-2).join("/")}
        </Badge>
      )}
      {scope.subject && <Badge title={t("subject")}>{t("about", { subject: scope.subject })}</Badge>}
    </>
  );
}
