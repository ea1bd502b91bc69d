"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Subheading } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { type Outputs, useTRPC } from "@/lib/trpc";
import type { Narrowing } from "./types";
import { AS_LOADED } from "./use-proposal";

/** Rehearsing an approval holds the team's write lock, so only a proposal that is dwelt on gets one. */
const DWELL_MS = 900;

type Replay = Outputs["review"]["impact"]["changed"][number];

/** The recent recalls that would have been answered differently. */
export function Impact({
  id,
  narrowing,
  isPaused,
}: {
  id: string;
  narrowing?: Narrowing;
  isPaused: boolean;
}): ReactNode {
  const t = useTranslations("review.impact");
  const [hasDwelt, setDwelt] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDwelt(true), DWELL_MS);
    return () => clearTimeout(timer);
  }, []);
  const query = useQuery(
    useTRPC().review.impact.queryOptions(
      { id, ...narrowing },
      { ...AS_LOADED, enabled: hasDwelt && !isPaused },
    ),
  );
  return (
    <section aria-label={t("title")}>
      <Subheading>{t("title")}</Subheading>
      {query.isPending ? (
        <p className="text-[13px] text-muted">{t("loading")}</p>
      ) : (
        <Loaded query={query}>
          {({ changed, considered }) =>
            changed.length === 0 ? (
              <p className="text-[13px] text-muted">{t("none", { considered })}</p>
            ) : (
              <ul className="grid grid-cols-1 gap-3">
                {changed.map((replay) => (
                  <ChangedRecall key={replay.trace.id} replay={replay} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </section>
  );
}

function ChangedRecall({ replay: { trace, before, after } }: { replay: Replay }): ReactNode {
  const t = useTranslations("review.impact");
  const onlyIn = (items: Replay["before"], others: Replay["before"]): Replay["before"] =>
    items.filter(
      (item) => !others.some(({ id, versionId }) => id === item.id && versionId === item.versionId),
    );
  const [lost, gained] = [onlyIn(before, after), onlyIn(after, before)];
  return (
    <li className="grid grid-cols-1 gap-0.5">
      <p className="line-clamp-2 wrap-anywhere">
        <TextLink href={hrefs.trace(trace.id)}>{trace.query}</TextLink>
      </p>
      <Meta>
        <span>{trace.agentName}</span>
        <Time value={trace.createdAt} />
      </Meta>
      {lost.map(({ id, text }) => (
        <p key={id} className="line-clamp-2 text-[13px] wrap-anywhere">
          <span className="font-medium text-bad">{t("loses")}</span> {text}
        </p>
      ))}
      {gained.map(({ id, text }) => (
        <p key={id} className="line-clamp-2 text-[13px] wrap-anywhere">
          <span className="font-medium text-good">{t("gains")}</span> {text}
        </p>
      ))}
      {lost.length + gained.length === 0 && <p className="text-[13px]">{t("flags")}</p>}
    </li>
  );
}
