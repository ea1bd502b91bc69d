import { ArrowRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { hrefs, StoreLink, TextLink } from "@/components/links";
import { LinkButton } from "@/components/ui/button";
import { Subheading } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { Cause } from "./cause";
import { Dispute } from "./dispute";
import { Doubted } from "./doubted";
import { type Finding, isDispute, mostTelling } from "./finding";
import { FindingBadge, Headline } from "./headline";

/** These show other memories or files first, so the memories in doubt need a heading of their own. */
const HAS_EVIDENCE = ["suspect", "anchor"];

interface MatterProps {
  findings: Finding[];
  /** How many there are, when these are only the first. */
  count?: number;
  isOwnPage?: boolean;
}

/** Findings of any type that have one cause: what happened, the evidence, and the remedies. */
export function Matter({ findings, count = findings.length, isOwnPage }: MatterProps): ReactNode {
  const t = useTranslations("health");
  const finding = mostTelling(findings);
  if (!finding) return null;
  const href = hrefs.matter(finding.matter);
  return (
    <article className="grid grid-cols-1 gap-3">
      <header className="flex flex-wrap items-center gap-2">
        <FindingBadge finding={finding} />
        <h2 className="mr-auto font-semibold wrap-anywhere">
          <Headline finding={finding} />
        </h2>
        {isDispute(finding) && !isOwnPage && <ScopeBadges scope={finding.memory} />}
        <Meta>
          {isDispute(finding) && !isOwnPage && (
            <span>
              <StoreLink id={finding.memory.storeId} />
            </span>
          )}
          {isOwnPage && !isDispute(finding) && (
            <span>
              <TextLink href={href}>{t("openGroup")}</TextLink>
            </span>
          )}
          {count > 1 && <span>{t("memories", { count })}</span>}
          <Time value={finding.createdAt} />
        </Meta>
      </header>
      {isDispute(finding) ? (
        <Dispute finding={finding} />
      ) : (
        <>
          <Cause finding={finding} />
          {HAS_EVIDENCE.includes(finding.grounds.type) && !isOwnPage && (
            <div className="-mb-3 pt-1">
              <Subheading>{t("inDoubt")}</Subheading>
            </div>
          )}
          <ul className="grid grid-cols-1 gap-3">
            {findings.map((one) => (
              <li key={one.id} className="not-first:border-t not-first:pt-3">
                <Doubted finding={one} isOwnPage={isOwnPage} />
              </li>
            ))}
          </ul>
        </>
      )}
      {count > 1 && (
        <footer className="flex items-center gap-3 border-t pt-3 text-[13px] text-muted">
          <LinkButton small variant="primary" icon={ArrowRight} href={href} prefetch={false}>
            {t("reviewAll", { count })}
          </LinkButton>
          {count > findings.length && t("more", { count: count - findings.length })}
        </footer>
      )}
    </article>
  );
}
