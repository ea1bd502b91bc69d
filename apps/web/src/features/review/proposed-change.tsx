"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Subheading } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { WordDiff } from "@/components/ui/word-diff";
import { Provenance } from "@/features/memories/provenance";
import type { Outputs } from "@/lib/trpc";

export type ProposalDetail = Outputs["proposals"]["inspect"];

/** The proposed text, beside what it would replace. */
export function ProposedChange({
  detail: { proposal, current, effect, currentHasChanged, permanent },
}: {
  detail: ProposalDetail;
}): ReactNode {
  const t = useTranslations("review");
  const change = current && { before: current.text, after: proposal.text };
  return (
    <>
      {currentHasChanged && <Notice tone="warn">{t("changedMeanwhile")}</Notice>}
      {current && change && (
        <div className="rounded-md bg-canvas p-3">
          <Subheading>
            <TextLink href={hrefs.memory(current.id)}>{t("current")}</TextLink>
          </Subheading>
          <p className="prose-text mb-1.5 text-[15px]">
            <WordDiff {...change} side="before" />
          </p>
          <Provenance memory={current} />
        </div>
      )}
      <div className={change ? "px-3" : ""}>
        <Subheading>{t(`effect.${effect ?? "decided"}`)}</Subheading>
        <p className="prose-text text-[15px]">
          {change ? <WordDiff {...change} side="after" /> : proposal.text}
        </p>
      </div>
      {permanent && permanent.tokens > permanent.budget && (
        <Notice tone="warn">
          {t.rich("overBudget", { ...permanent, link: (text) => <TextLink href="/brief">{text}</TextLink> })}
        </Notice>
      )}
      {effect === "predates" && <Notice>{t("predates")}</Notice>}
    </>
  );
}
