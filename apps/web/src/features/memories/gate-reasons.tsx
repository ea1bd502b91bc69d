import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReasonBadge } from "@/components/badges";
import { hrefs, TextLink } from "@/components/links";
import { useCue } from "@/i18n/use-cue";
import { useTerm } from "@/i18n/use-term";
import type { MemoryDetail } from "./types";

export function GateReasons({
  reasons,
}: {
  reasons: MemoryDetail["versions"][number]["reasons"];
}): ReactNode {
  const t = useTranslations("memory");
  const cueOf = useCue();
  const term = useTerm();
  if (reasons.length === 0) return <p className="text-[13px] text-muted">{t("noObjection")}</p>;
  return (
    <ul className="grid gap-1.5 text-[13px]">
      {reasons.map(({ code, cue, memoryId }) => (
        <li key={code} className="flex items-baseline gap-2">
          <ReasonBadge code={code} />
          <span className="min-w-0 text-muted wrap-anywhere">
            {term("reasonHelp", code)} {cue && <q className="text-ink">{cueOf({ code, cue })}</q>}{" "}
            {memoryId && <TextLink href={hrefs.memory(memoryId)}>{t("otherMemory")}</TextLink>}
          </span>
        </li>
      ))}
    </ul>
  );
}
