import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { hrefs, RowLink, TextLink } from "@/components/links";
import { Badge, Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import type { Brief } from "./brief-cost";

export function SetAsideRules({ rules }: { rules: Brief["setAside"] }): ReactNode {
  const t = useTranslations("brief");
  if (rules.length === 0) return null;
  return (
    <Card flush title={t("setAside")} hint={t("setAsideHint")}>
      <ul className="divide-y">
        {rules.map(({ rule, by }) => (
          <li key={rule.id} className="grid justify-items-start gap-1 px-4 py-3">
            <RowLink href={hrefs.memory(rule.id)}>{rule.text}</RowLink>
            <Badges>
              <Badge tone={by ? "warn" : "neutral"}>{t(by ? "overriddenBy" : "otherFiles")}</Badge>
              {by && <TextLink href={hrefs.memory(by.id)}>{by.text}</TextLink>}
              <ScopeBadges scope={by ?? rule} />
              {(by ?? rule).anchors.map((glob) => (
                <Badge key={glob}>{glob}</Badge>
              ))}
            </Badges>
          </li>
        ))}
      </ul>
    </Card>
  );
}
