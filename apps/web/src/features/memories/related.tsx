import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { hrefs, RowLink } from "@/components/links";
import { Card } from "@/components/ui/card";
import type { MemoryDetail } from "./types";

export function Related({ related }: { related: MemoryDetail["related"] }): ReactNode {
  const t = useTranslations("memory");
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
            <span>
              <StatusBadge status={memory.status} />
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
