import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Matter } from "@/features/health/matter";
import { useServerText } from "@/i18n/use-server-text";
import type { MemoryDetail } from "./types";

/** What agents are told along with a memory, and the open findings about it. */
export function Doubts({ detail: { memory, findings } }: { detail: MemoryDetail }): ReactNode {
  const t = useTranslations("memory");
  const say = useServerText();
  return (
    <>
      {memory.warnings.length > 0 && (
        <Notice tone="warn">
          <p className="font-medium">{t("servedWithWarning")}</p>
          {memory.warnings.map((warning) => (
            <p key={warning}>{say(warning)}</p>
          ))}
        </Notice>
      )}
      {findings.map((finding) => (
        <Card key={finding.id}>
          <Matter findings={[finding]} isOwnPage />
        </Card>
      ))}
    </>
  );
}
