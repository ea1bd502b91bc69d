import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink, hrefs, StoreLink, TextLink } from "@/components/links";
import { Subheading } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import { GateReasons } from "@/features/memories/gate-reasons";
import { SourceSession } from "@/features/memories/source-session";
import type { MemoryDetail } from "@/features/memories/types";
import { useStamps, useTrigger } from "@/i18n/use-stamps";
import { useTerm } from "@/i18n/use-term";
import { StepCard } from "./step-card";

type Version = MemoryDetail["versions"][number];

export function SourceStep({ detail: { memory, versions, source } }: { detail: MemoryDetail }): ReactNode {
  const t = useTranslations();
  const stamps = useStamps();
  const triggerName = useTrigger();
  const term = useTerm();
  const first = versions.at(-1);
  const current = versions.find(({ id }) => id === memory.versionId);
  if (!first) return null;
  return (
    <StepCard
      step="source"
      actions={<TextLink href={hrefs.memory(memory.id)}>{t("investigate.source.open")}</TextLink>}
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[2fr_3fr]">
        <Facts>
          <Fact label={t("memory.writtenBy")}>
            <Writer version={first} />
          </Fact>
          <Fact label={t("common.tool")}>{stamps({ tool: first.tool, model: first.model })}</Fact>
          <Fact label={t("common.trigger")}>{triggerName(first.trigger)}</Fact>
          <Fact label={t("common.evidence")}>{term("evidence", memory.evidence)}</Fact>
          <Fact label={t("common.store")}>
            <StoreLink id={memory.storeId} />
          </Fact>
          <Fact label={t("investigate.source.gate")}>
            <GateReasons reasons={first.reasons} />
          </Fact>
          <Fact label={t("investigate.source.approval")}>
            <Approval version={first} isPrivate={memory.store === "private"} />
          </Fact>
          <Fact label={t("investigate.source.edited")}>
            {current && current !== first && <Writer version={current} />}
          </Fact>
        </Facts>
        <div className="min-w-0 rounded-md bg-canvas p-3">
          <Subheading>{t("investigate.source.turns")}</Subheading>
          <SourceSession source={source} />
        </div>
      </div>
    </StepCard>
  );
}

function Writer({ version: { agentId, userId, authorName, createdAt } }: { version: Version }): ReactNode {
  return (
    <>
      <ActorLink id={agentId ?? userId} name={authorName} />
      {" · "}
      <Time value={createdAt} as="full" />
    </>
  );
}

function Approval({ version, isPrivate }: { version: Version; isPrivate: boolean }): ReactNode {
  const t = useTranslations();
  const { review, reasons, agentId } = version;
  if (review)
    return (
      <TextLink href={hrefs.proposal(review.id)}>
        {t("memory.review", { status: review.status, name: review.by ?? "" })}
      </TextLink>
    );
  if (reasons.some(({ code }) => code === "trusted"))
    return <span className="font-medium text-warn">{t("investigate.source.underGrant")}</span>;
  return t(`investigate.source.${isPrivate ? "private" : agentId ? "unreviewed" : "byPerson"}`);
}
