"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { StatusBadge } from "@/components/badges";
import { hrefs, TextLink } from "@/components/links";
import { Badge, Badges } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Subheading } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Meter } from "@/components/ui/meter";
import { Empty } from "@/components/ui/states";
import { useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import type { Investigation } from "../types";
import { StepCard } from "./step-card";

const SHOWN = 3;
const SERVED_TONES = { here: "warn", elsewhere: "info", never: "neutral" } as const;

type Cause = Investigation["causes"][number];
/** A memory that the investigation began from need not be among the ranked ones. */
type Candidate = Pick<Cause, "memory" | "segments"> & Partial<Cause>;

export function FindStep({ investigation }: { investigation: Investigation }): ReactNode {
  const t = useTranslations("investigate.find");
  const { answer, segments, sessionId, traceId, causes, chosen } = investigation;
  const isRanked = causes.some(({ memory }) => memory.id === chosen?.memory.id);
  const candidates: Candidate[] =
    chosen && !isRanked
      ? [{ memory: chosen.memory, segments: [{ text: chosen.memory.text, marked: false }] }, ...causes]
      : causes;
  return (
    <StepCard step="find">
      <div className={clsx("grid grid-cols-1 items-start gap-4", answer && "lg:grid-cols-[2fr_3fr]")}>
        {answer && (
          <div className="min-w-0">
            <Subheading>{t("answer")}</Subheading>
            <blockquote
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, and the keyboard must reach it
              tabIndex={0}
              className="prose-text mb-2 max-h-72 overflow-y-auto rounded-md bg-canvas p-3 text-[15px] leading-6"
            >
              <Matches segments={segments} />
            </blockquote>
            <Meta>
              <span>
                {sessionId ? (
                  <TextLink href={hrefs.session(sessionId)}>{t("session")}</TextLink>
                ) : (
                  t("noSession")
                )}
              </span>
              {traceId && (
                <span>
                  <TextLink href={hrefs.trace(traceId)}>{t("trace")}</TextLink>
                </span>
              )}
            </Meta>
          </div>
        )}
        {candidates.length > 0 ? (
          <Candidates investigation={investigation} candidates={candidates} />
        ) : (
          <Empty
            icon={SearchX}
            title={t("none")}
            action={<LinkButton href="/sessions">{t("openSessions")}</LinkButton>}
          >
            {t("noneHint")}
          </Empty>
        )}
      </div>
    </StepCard>
  );
}

function Candidates({
  investigation: { id, memoryId: chosenId, traceId },
  candidates,
}: {
  investigation: Investigation;
  candidates: Candidate[];
}): ReactNode {
  const t = useTranslations("investigate.find");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const errorText = useErrorText();
  const [isWhole, setWhole] = useState(false);
  const choice = useMutation(
    trpc.investigations.choose.mutationOptions({
      // In order, since arrow keys pass through every radio on the way.
      scope: { id },
      onSuccess: () => queries.invalidateQueries(trpc.investigations.inspect.pathFilter()),
      onError: (error) => toast.error(errorText(error)),
    }),
  );
  const [pickedId, setPickedId] = useState<string>();
  const currentId = pickedId ?? chosenId;
  const shown = candidates.filter(({ memory }, index) => isWhole || index < SHOWN || memory.id === currentId);

  function choose(memoryId: string): void {
    setPickedId(memoryId);
    choice.mutate({ id, memoryId }, { onSettled: () => setPickedId(undefined) });
  }
  return (
    <fieldset aria-label={t("causes")} className="min-w-0">
      <Subheading>{t("causes")}</Subheading>
      <div className="grid grid-cols-1 gap-2">
        {shown.map(({ memory, segments, served, match }) => (
          <label
            key={memory.id}
            className="flex cursor-pointer gap-3 rounded-md border p-3 hover:border-edge has-checked:border-accent"
          >
            <input
              type="radio"
              name="cause"
              checked={memory.id === currentId}
              onChange={() => choose(memory.id)}
              className="mt-0.5 size-4 shrink-0 accent-accent"
            />
            <span className="grid min-w-0 flex-1 gap-1.5">
              <span className="line-clamp-4 wrap-anywhere">
                <Matches segments={segments} />
              </span>
              <span className="flex flex-wrap items-center justify-between gap-2 text-[13px] text-muted">
                <Badges>
                  {served && (
                    <Badge tone={SERVED_TONES[served]}>
                      {t(`served.${served === "here" && traceId ? "inTrace" : served}`)}
                    </Badge>
                  )}
                  {memory.status !== "active" && <StatusBadge status={memory.status} />}
                  {memory.authorName}
                </Badges>
                {match !== undefined && (
                  <span className="flex items-center gap-2">
                    {t("match")} <Meter value={match} />
                  </span>
                )}
              </span>
            </span>
          </label>
        ))}
      </div>
      {shown.length < candidates.length && (
        <Button small variant="quiet" className="mt-2" onClick={() => setWhole(true)}>
          {t("more", { count: candidates.length - shown.length })}
        </Button>
      )}
    </fieldset>
  );
}

function Matches({ segments }: Pick<Cause, "segments">): ReactNode {
  let offset = 0;
  return segments.map(({ text, marked }) => {
    offset += text.length;
    return marked ? (
      <mark key={offset} className="rounded-sm bg-series-4/25 text-ink">
        {text}
      </mark>
    ) : (
      text
    );
  });
}
