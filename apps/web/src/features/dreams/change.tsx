import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges, StatusBadge } from "@/components/badges";
import { KindName } from "@/components/kind-name";
import { hrefs, StoreLink, TextLink } from "@/components/links";
import { Badge, Badges } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import { ChangeDiff } from "./change-diff";
import type { DreamChange } from "./dream";

/** One change of a dream: the diff, beside the turns that it rests on. */
export function Change({ change, isUndone }: { change: DreamChange; isUndone: boolean }): ReactNode {
  const t = useTranslations("dreams");
  const term = useTerm();
  return (
    <article className="grid grid-cols-1 gap-x-6 gap-y-3 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="grid grid-cols-1 content-start gap-2">
        <header className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="font-semibold">{term("change", change.type)}</h2>
          <span className="mr-auto text-[13px] text-muted max-sm:order-last max-sm:w-full">
            {term("changeHelp", change.type)}
          </span>
          {!isUndone && <Outcome change={change} />}
        </header>
        <ChangeDiff change={change} />
        <Meta>
          <span>
            <StoreLink id={change.storeId} />
          </span>
          <span>
            <KindName kind={change.kind} />
          </span>
          <span>{term("evidence", change.evidence)}</span>
          {(change.project || change.subject) && (
            <Badges>
              <ScopeBadges scope={change} />
            </Badges>
          )}
        </Meta>
      </div>
      <div className="grid grid-cols-1 content-start gap-2 text-[13px]">
        {change.turns.length === 0 && (
          <p className="border-l-2 pl-3 text-muted">
            {t(change.turnIds.length > 0 ? "turnsGone" : "noTurns")}
          </p>
        )}
        {change.turns.map((turn) => (
          <blockquote key={turn.id} className="border-l-2 pl-3">
            <Meta>
              <span>{term("turnRole", turn.role)}</span>
              <Time value={turn.at} as="date" />
              <span>
                <TextLink href={hrefs.session(turn.sessionId)}>{t("openSession")}</TextLink>
              </span>
            </Meta>
            <p className="prose-text">{turn.text}</p>
          </blockquote>
        ))}
      </div>
    </article>
  );
}

function Outcome({ change: { type, proposal } }: { change: DreamChange }): ReactNode {
  const t = useTranslations("dreams");
  if (type === "doubted")
    return (
      <span className="text-[13px]">
        <TextLink href="/health">{t("openHealth")}</TextLink>
      </span>
    );
  if (!proposal) return <Badge tone="good">{t("applied")}</Badge>;
  const isWaiting = proposal.status === "pending";
  return (
    <span className="flex items-center gap-2 text-[13px]">
      {isWaiting ? <Badge tone="info">{t("waiting")}</Badge> : <StatusBadge status={proposal.status} />}
      <TextLink href={hrefs.proposal(proposal.id)}>{t(isWaiting ? "review" : "openProposal")}</TextLink>
    </span>
  );
}
