"use client";

import { SearchX } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FlagBadges } from "@/components/badges";
import { Badge, Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { useList } from "@/i18n/use-list";
import { useTerm } from "@/i18n/use-term";
import type { Outputs } from "@/lib/trpc";
import { itemHref } from "./item-href";
import { ScoreBar, ScoreLegend } from "./score-bar";

export type Trace = Outputs["traces"]["get"];
type Item = Trace["items"][number] & { reason?: string };

/** What a read served, and what it nearly did. */
export function TraceItems({ trace: { items, dropped } }: { trace: Trace }): ReactNode {
  const t = useTranslations("traces");
  return (
    <>
      <Card flush title={t("served")} hint={t("servedHint")} actions={<ScoreLegend items={items} />}>
        {items.length > 0 ? (
          <Items items={items} />
        ) : (
          <Empty icon={SearchX} title={t("servedNothing")}>
            {t("servedNothingHint")}
          </Empty>
        )}
      </Card>
      {dropped.length > 0 && (
        <Card flush title={t("nearMisses")} hint={t("nearMissesHint")}>
          <Items items={dropped} />
        </Card>
      )}
    </>
  );
}

function Items({ items }: { items: Item[] }): ReactNode {
  const t = useTranslations("traces");
  const list = useList();
  const term = useTerm();
  return (
    <ol className="divide-y">
      {items.map((item, index) => (
        <li key={item.id} className="flex gap-x-4 gap-y-2 px-4 py-3 max-sm:flex-wrap">
          {!item.reason && <span className="figure w-4 shrink-0 pt-px text-muted">{index + 1}</span>}
          <div className="grid min-w-48 flex-1 content-start justify-items-start gap-1.5">
            {item.citation && (
              <p className="font-medium text-[13px] wrap-anywhere">
                {[item.citation.file, item.citation.section].filter(Boolean).join(" › ")}{" "}
                <span className="font-normal text-muted">
                  {t("cited", { domain: item.citation.domain, page: item.citation.page ?? 0 })}
                </span>
              </p>
            )}
            <Link
              href={itemHref(item)}
              prefetch={false}
              className="line-clamp-4 wrap-anywhere hover:text-accent hover:underline"
            >
              {item.text || t(item.source === "session" ? "savedState" : "gone")}
            </Link>
            <Badges>
              {item.reason && <Badge tone="warn">{term("dropReason", item.reason)}</Badge>}
              {item.section && <Badge>{term("section", item.section)}</Badge>}
              {item.source !== "memory" && !item.section && <Badge>{term("source", item.source)}</Badge>}
              <FlagBadges flags={item.flags} except={item.reason} />
              {item.matched.length > 0 && (
                <span className="text-muted text-xs">
                  {t("matched", { terms: list(shownTerms(item.matched)) })}
                </span>
              )}
            </Badges>
          </div>
          {item.score > 0 && <ScoreBar item={item} isDropped={item.reason !== undefined} />}
        </li>
      ))}
    </ol>
  );
}

/** A Chinese word is matched by its characters too, which would only repeat it. */
function shownTerms(terms: string[]): string[] {
  return terms.filter(
    (term) => term.length > 1 || !terms.some((other) => other !== term && other.includes(term)),
  );
}
