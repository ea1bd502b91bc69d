import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { useList } from "@/i18n/use-list";
import { RiskBadges } from "./risks";
import type { Group } from "./types";

/** A decision, as a row of the list. */
export function GroupSummary({ group: { type, title, members, mayDecide } }: { group: Group }): ReactNode {
  const t = useTranslations("review");
  const list = useList();
  const [first] = members;
  if (!first) return null;
  return (
    <>
      {type === "single" ? (
        <RiskBadges risks={first.risks} />
      ) : (
        <span>
          <Badge tone={type === "rivals" ? "info" : "neutral"}>
            {t(`group.${type}`, { count: members.length })}
          </Badge>
        </span>
      )}
      <span className="line-clamp-2 wrap-anywhere">{title ?? first.text}</span>
      <Meta>
        <span className="max-w-48 truncate">{list(new Set(members.map((member) => member.authorName)))}</span>
        <Time value={first.createdAt} />
        {!mayDecide && <span>{t("othersDecide")}</span>}
      </Meta>
    </>
  );
}
