"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Group } from "./types";
import type { Decisions } from "./use-decisions";

/** Says when the decision on screen is behind the queue, and why a stale one was refused. */
export function ViewNotices({
  seen,
  live,
  decisions,
}: {
  seen: Group | undefined;
  live: Group | undefined;
  decisions: Decisions;
}): ReactNode {
  const t = useTranslations("review");
  // The reviewer's own decision changes the queue too, which is no news.
  const [change, setChange] = useState<Change>();
  if (!decisions.isBusy && change !== changeOf(seen, live)) setChange(changeOf(seen, live));
  return (
    <div aria-live="polite" className="grid basis-full gap-2 empty:hidden">
      {decisions.conflict && (
        <Notice tone="warn">
          {decisions.conflict} {t("refreshed")}
        </Notice>
      )}
      {change && (
        <Notice>
          <span className="mr-3">{t(`outdated.${change}`)}</span>
          <Button small shortcut="l" disabled={decisions.isBusy} onClick={decisions.showLatest}>
            {t("showLatest")}
          </Button>
        </Notice>
      )}
    </div>
  );
}

type Change = "gone" | "changed" | "joined" | undefined;

function changeOf(seen: Group | undefined, live: Group | undefined): Change {
  if (!seen) return undefined;
  if (!live) return "gone";
  const [before, now] = [marksOf(seen), marksOf(live)];
  const isNewRival = live.type === "rivals" && seen.type !== "rivals";
  if (isNewRival || before.some((mark) => !now.includes(mark))) return "changed";
  return now.length > before.length ? "joined" : undefined;
}

function marksOf({ members }: Group): string[] {
  return members.map(({ id, risks }) => [id, ...risks.map((risk) => risk.code)].join());
}
