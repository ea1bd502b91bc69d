"use client";

import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { useServerText } from "@/i18n/use-server-text";
import { useTRPC } from "@/lib/trpc";
import { REFRESH_MS } from "./workspace";

const DEGRADED_REFRESH_MS = 3_000;

/** What the server is doing without, since when, what that means and what to do. It goes by itself. */
export function DegradedBanner(): ReactNode {
  const t = useTranslations("shell.degraded");
  const say = useServerText();
  const { data } = useQuery(
    useTRPC().health.status.queryOptions(undefined, {
      refetchInterval: ({ state }) => (state.data?.degraded.length ? DEGRADED_REFRESH_MS : REFRESH_MS),
    }),
  );
  if (!data?.degraded.length) return null;
  return (
    <aside aria-label={t("title")} className="grid gap-2 border-b bg-warn/10 px-4 py-2 text-[13px] md:px-7">
      {data.degraded.map(({ part, cause, since, detail }) => (
        <div key={part} className="flex gap-2">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warn" />
          <div className="min-w-0 wrap-anywhere">
            <p>
              <span className="font-medium text-warn">
                {t.rich("headline", {
                  trouble: t(`${part}.${cause}.trouble`),
                  since: () => <Time value={since} as="full" />,
                })}
              </span>{" "}
              {t(`${part}.meaning`)}
            </p>
            <p>{t("remedy", { remedy: t(`${part}.${cause}.remedy`) })}</p>
            {detail && <p className="text-xs">{say(detail)}</p>}
          </div>
        </div>
      ))}
    </aside>
  );
}
