import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { useStoreName } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { WordDiff } from "@/components/ui/word-diff";
import { useTerm } from "@/i18n/use-term";
import type { Member } from "./types";

/** All that agents would be served of a proposal. */
export function MemberText({ member, showsAuthor }: { member: Member; showsAuthor: boolean }): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const storeName = useStoreName();
  const { text, replacesText, why, howToApply } = member;
  const change = replacesText !== null && { before: replacesText, after: text };
  return (
    <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
      <span className="prose-text">{change ? <WordDiff {...change} side="after" /> : text}</span>
      {change && (
        <span className="prose-text text-[13px] text-muted">
          {t("review.inPlaceOf")} <WordDiff {...change} side="before" />
        </span>
      )}
      {why && <span className="prose-text text-[13px] text-muted">{`${t("memory.why")}: ${why}`}</span>}
      {howToApply && (
        <span className="prose-text text-[13px] text-muted">{`${t("memory.howToApply")}: ${howToApply}`}</span>
      )}
      <Meta>
        {showsAuthor && <span>{member.authorName}</span>}
        {showsAuthor && <Time value={member.createdAt} />}
        <span>{term("evidence", member.evidence)}</span>
        <span>{t("review.kindIn", { kind: member.kind, store: storeName(member.storeId) })}</span>
        {(member.project || member.subject) && (
          <Badges>
            <ScopeBadges scope={member} />
          </Badges>
        )}
      </Meta>
    </span>
  );
}
