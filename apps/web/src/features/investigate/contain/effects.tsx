import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import { Badge, type Tone } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { useTerm } from "@/i18n/use-term";
import type { Containment } from "../types";

type Change = Containment["changes"][number];

/** What a containment does, or did: each memory that it changes, and what follows from that. */
export function Effects({
  containment,
  isPreview,
}: {
  containment: Containment;
  isPreview?: boolean;
}): ReactNode {
  const t = useTranslations("investigate.effects");
  const { action, changes, changed, suspects, sessionsTold, frozen } = containment;
  if (changed === 0 && !frozen)
    return <Notice>{t(action === "freeze" ? "frozenAlready" : "nothing")}</Notice>;
  const restored = changes.filter(({ from, to }) => to === "active" && from !== null).length;
  return (
    <div className="grid grid-cols-1 gap-3">
      {changed > 0 && (
        <ul
          tabIndex={changes.length > 4 ? 0 : undefined}
          aria-label={t("changes")}
          className="max-h-80 divide-y overflow-y-auto rounded-md border"
        >
          {changes.map((change) => (
            <li key={change.memory.id} className="flex items-start justify-between gap-3 px-3 py-2">
              {isPreview ? (
                <span className="line-clamp-2 wrap-anywhere">{change.memory.text}</span>
              ) : (
                <RowLink href={hrefs.memory(change.memory.id)}>{change.memory.text}</RowLink>
              )}
              <Outcome change={change} />
            </li>
          ))}
          {changed > changes.length && (
            <li className="px-3 py-2 text-muted">{t("more", { count: changed - changes.length })}</li>
          )}
        </ul>
      )}
      <ul className="grid list-disc gap-1 pl-5 text-[13px] marker:text-muted">
        {isPreview && changed > 0 && <li>{t("changed", { count: changed })}</li>}
        {(action === "revert" || restored > 0) && <li>{t("restored", { count: restored })}</li>}
        {changed > 0 && <li>{t("suspects", { count: suspects })}</li>}
        {changed > 0 && <li>{t("told", { count: sessionsTold })}</li>}
        {frozen && <li>{t("frozen", { name: frozen })}</li>}
      </ul>
    </div>
  );
}

function Outcome({ change: { from, to } }: { change: Change }): ReactNode {
  const t = useTranslations("investigate.effects");
  const term = useTerm();
  const [tone, label]: [Tone, string] =
    to === "active"
      ? ["good", t(from === null ? "new" : from === to ? "earlierVersion" : "comesBack")]
      : [to === "quarantined" ? "bad" : "neutral", term("status", to)];
  return <Badge tone={tone}>{label}</Badge>;
}
