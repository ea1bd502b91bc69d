import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink, hrefs, TextLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { WordDiff } from "@/components/ui/word-diff";
import { useStamps } from "@/i18n/use-stamps";
import { GateReasons } from "./gate-reasons";
import { SideChanges } from "./side-changes";
import type { MemoryDetail } from "./types";

export function Versions({ detail: { memory, versions } }: { detail: MemoryDetail }): ReactNode {
  const t = useTranslations("memory");
  const stamps = useStamps();
  return (
    <Card flush title={t("versions")}>
      <ol className="divide-y">
        {versions.map(({ review, ...version }, index) => (
          <li key={version.id} className="grid grid-cols-1 gap-2 p-4">
            <Meta>
              <span>
                <Badge tone={version.id === memory.versionId ? "good" : "neutral"}>
                  {t("version", { number: version.number })}
                </Badge>
              </span>
              <span>
                <ActorLink id={version.agentId ?? version.userId} name={version.authorName} />
              </span>
              <span>{stamps(version)}</span>
              <Time value={version.createdAt} as="full" />
            </Meta>
            <p className="prose-text">
              <WordDiff before={versions[index + 1]?.text ?? version.text} after={version.text} side="both" />
            </p>
            <SideChanges before={versions[index + 1] ?? version} after={version} />
            <GateReasons reasons={version.reasons} />
            {review && (
              <p className="text-[13px]">
                <TextLink href={hrefs.proposal(review.id)}>
                  {t("review", { status: review.status, name: review.by ?? "" })}
                </TextLink>{" "}
                {review.at && (
                  <span className="text-muted">
                    <Time value={review.at} />
                  </span>
                )}{" "}
                {review.reason && <q>{review.reason}</q>}
              </p>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
