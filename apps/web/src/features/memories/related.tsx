import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FlagBadges, StatusBadge } from "@/components/badges";
import { hrefs, RowLink } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { isDispute } from "@/features/health/finding";
import type { MemoryDetail } from "./types";

export function Related({ detail }: { detail: MemoryDetail }): ReactNode {
  const t = useTranslations("memory");
  // An open dispute is shown with its remedies already.
  const disputed = detail.findings.filter(isDispute).flatMap((one) => [one.memory.id, one.counterpart?.id]);
  const related = detail.related.filter(
    ({ relation, memory }) => relation !== "conflictsWith" || !disputed.includes(memory.id),
  );
  if (related.length === 0) return null;
  return (
    <Card title={t("related")}>
      <ul className="grid gap-2.5">
        {related.map(({ relation, memory }) => (
          <li
            key={relation + memory.id}
            className="grid items-baseline gap-x-3 sm:grid-cols-[6.5rem_minmax(0,1fr)_auto]"
          >
            <span className="text-[13px] text-muted">{t(`relation.${relation}`)}</span>
            <RowLink href={hrefs.memory(memory.id)}>{memory.text}</RowLink>
            <Badges>
              <FlagBadges flags={memory.flags} except={memory.status} />
              <StatusBadge status={memory.status} />
            </Badges>
          </li>
        ))}
      </ul>
    </Card>
  );
}
