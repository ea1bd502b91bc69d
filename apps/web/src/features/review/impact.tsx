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

interface SharedChange {
  key: string;
  lost: string[];
  gained: string[];
  traces: Replay["trace"][];
}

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
                {sharedChanges(changed).map((change) => (
                  <Change key={change.key} change={change} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </section>
  );
}

function Change({ change: { lost, gained, traces } }: { change: SharedChange }): ReactNode {
  const t = useTranslations("review.impact");
  return (
    <li className="grid grid-cols-1 gap-1 text-[13px] wrap-anywhere">
      {lost.map((text) => (
        <p key={text} className="line-clamp-2">
          <span className="font-medium text-bad">{t("loses")}</span> {text}
        </p>
      ))}
      {gained.map((text) => (
        <p key={text} className="line-clamp-2">
          <span className="font-medium text-good">{t("gains")}</span> {text}
        </p>
      ))}
      {lost.length + gained.length === 0 && <p>{t("flags")}</p>}
      {traces.map(({ id, query, agentName, createdAt }) => (
        <div key={id} className="border-l-2 pl-3">
          <p className="line-clamp-2">
            <TextLink href={hrefs.trace(id)}>{query}</TextLink>
          </p>
          <Meta>
            <span>{agentName}</span>
            <Time value={createdAt} />
          </Meta>
        </div>
      ))}
    </li>
  );
}

/** Most recalls change in the same way, which is then said once. */
function sharedChanges(replays: Replay[]): SharedChange[] {
  const onlyIn = (items: Replay["before"], others: Replay["before"]): string[] =>
    items.map((item) => item.text).filter((text) => !others.some((other) => other.text === text));
  const changes = new Map<string, SharedChange>();
  for (const { trace, before, after } of replays) {
    const [lost, gained] = [onlyIn(before, after), onlyIn(after, before)];
    const key = JSON.stringify([lost, gained]);
    changes.set(key, { key, lost, gained, traces: [...(changes.get(key)?.traces ?? []), trace] });
  }
  return [...changes.values()];
}
