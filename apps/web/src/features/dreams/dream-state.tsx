import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge, Badges } from "@/components/ui/badge";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import type { Dream } from "./dream";

export function DreamState({ dream: { running, undoneAt, problems } }: { dream: Dream }): ReactNode {
  const t = useTranslations("dreams.state");
  const say = useServerText();
  const term = useTerm();
  return (
    <Badges>
      {running && <Badge tone="info">{t("running")}</Badge>}
      {undoneAt && <Badge>{t("undone")}</Badge>}
      {!running && !undoneAt && problems.length === 0 && <Badge tone="good">{t("done")}</Badge>}
      {problems.map(({ code, message }) => (
        <Badge key={code} tone="warn" title={say(message)}>
          {term("dreamProblem", code)}
        </Badge>
      ))}
    </Badges>
  );
}
