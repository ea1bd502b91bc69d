"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Progress } from "@/components/ui/progress";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { REFRESH_MS } from "./workspace";

type Status = Outputs["health"]["embeddings"];

/** A queue this short is gone before anybody has read about it. */
const WORTH_TELLING = 20;
const BUSY_REFRESH_MS = 2_000;

function phaseOf({ state, download, pending, refused }: Status): Phase {
  if (state !== "ready") return download ? "fetching" : state;
  if (pending - refused > WORTH_TELLING) return "catchingUp";
  return refused > 0 ? "refused" : "ready";
}
type Phase = Status["state"] | "fetching" | "catchingUp" | "refused";

function useEmbeddings(): Status | undefined {
  return useQuery(
    useTRPC().health.embeddings.queryOptions(undefined, {
      refetchInterval: ({ state: { data } }) =>
        data && ["loading", "fetching", "catchingUp"].includes(phaseOf(data)) ? BUSY_REFRESH_MS : REFRESH_MS,
    }),
  ).data;
}

/** How recall searches now, in the sidebar of every page. */
export function SearchMode(): ReactNode {
  const t = useTranslations("shell.embeddings");
  const status = useEmbeddings();
  if (!status) return null;
  const { state, model } = status;
  return (
    <p
      className="flex items-center gap-2 px-2.5 text-muted text-xs"
      title={state === "off" ? t("offHint") : model}
    >
      <span
        aria-hidden
        className={clsx(
          "size-1.5 shrink-0 rounded-full",
          state === "ready" ? "bg-good" : state === "off" ? "bg-muted" : "bg-warn",
        )}
      />
      {t(state === "ready" ? "hybrid" : "keywordsOnly")}
    </p>
  );
}

/** Says how far the model has come with its work. A failure is for `DegradedBanner` to tell. */
export function EmbeddingBanner(): ReactNode {
  const t = useTranslations("shell.embeddings");
  const format = useFormatter();
  const status = useEmbeddings();
  const phase = status && phaseOf(status);
  if (!status || !phase || phase === "ready" || phase === "off" || phase === "unavailable") return null;

  const { download, pending, refused } = status;
  const [done, total] = download
    ? [download.bytes / 1e6, download.totalBytes / 1e6].map(Math.round)
    : [Math.max(0, (status.total ?? 0) - pending), status.total];
  return (
    <aside
      aria-label={t("title")}
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-1.5 text-[13px] md:px-7",
        phase === "refused" ? "bg-warn/10 text-warn" : "bg-info/10 text-info",
      )}
    >
      <p className="mr-auto min-w-0 font-medium">{t(phase, { refused })}</p>
      {(phase === "fetching" || phase === "catchingUp") && total !== undefined && (
        <Progress
          inline
          label={t(download ? "megabytes" : "texts", {
            done: format.number(done ?? 0),
            total: format.number(total),
          })}
          {...{ done, total }}
        />
      )}
    </aside>
  );
}
