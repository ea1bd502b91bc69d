import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MemoryDetail } from "@/features/memories/types";
import type { Containment, Exposure } from "../types";
import { STEPS, type StepName, StepNumber } from "./step-card";

interface PathProps {
  chosen: MemoryDetail;
  exposure: Exposure | undefined;
  containments: Containment[];
  isContained: boolean;
}

/** The whole investigation in one line, which stays in view and leads to each step. */
export function Path({ chosen: { memory }, exposure, containments, isContained }: PathProps): ReactNode {
  const t = useTranslations("investigate");
  const told = new Set(containments.flatMap((one) => one.told.map((session) => session.id)));
  const live = exposure?.sessions.filter((session) => session.live);
  const findings: Record<StepName, ReactNode> = {
    find: memory.text,
    source: memory.authorName,
    spread:
      exposure && t("path.spread", { agents: exposure.agents.length, sessions: exposure.totals.sessions }),
    contain: isContained ? (
      <span className="text-good">{t("contained")}</span>
    ) : (
      <span className="font-medium text-warn">{t("path.decide")}</span>
    ),
    prove: t(isContained ? "path.replayed" : "path.afterContaining"),
    retract: isContained
      ? t("path.told", { count: told.size })
      : live && t("path.live", { count: live.length }),
  };
  return (
    <nav aria-label={t("path.title")} className="top-0 z-20 -my-2 bg-canvas py-2 lg:sticky">
      <ol className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-3 lg:grid-cols-6">
        {STEPS.map((step) => (
          <li key={step} className="bg-surface">
            <a href={`#${step}`} className="-outline-offset-2 block px-3 py-2 hover:bg-raised">
              <span className="flex items-center gap-2 font-medium">
                <StepNumber step={step} />
                {t(`${step}.title`)}
              </span>
              <span className="mt-0.5 block h-5 truncate text-[13px] text-muted">{findings[step]}</span>
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
