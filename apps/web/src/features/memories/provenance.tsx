import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Memory } from "./types";

/** What a person needs to weigh one memory against another. */
export function Provenance({ memory }: { memory: Memory }): ReactNode {
  const t = useTranslations("common");
  const term = useTerm();
  return (
    <Meta>
      <span>
        <ActorLink id={memory.authorId} name={memory.authorName} />
      </span>
      <span>{term("evidence", memory.evidence)}</span>
      {memory.approvedAt && <span>{term("status", "approved")}</span>}
      <Time value={memory.observedAt} />
      <span>{t("usedTimes", { count: memory.useCount })}</span>
    </Meta>
  );
}
