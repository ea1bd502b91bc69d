"use client";

import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import { Paged } from "@/components/table/paged";
import { Badge } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { BeforeAndAfter, type Replay } from "@/features/traces/before-and-after";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { PinDialog } from "../pins/pin-dialog";
import type { Containment } from "../types";
import { StepCard } from "./step-card";

interface ProveStepProps {
  memoryId: string;
  containments: Containment[];
  isContained: boolean;
}

export function ProveStep({ memoryId, containments, isContained }: ProveStepProps): ReactNode {
  const t = useTranslations("investigate.prove");
  const list = useListParams({}, { name: "replays", pageSize: 3 });
  const query = useQuery(
    useTRPC().investigations.prove.queryOptions(isContained ? { memoryId, ...list.input } : skipToken, {
      placeholderData: keepPreviousData,
    }),
  );
  const changes = containments.flatMap((containment) => containment.changes);
  const became = (status: string): string[] =>
    changes.filter(({ to }) => to === status).map(({ memory }) => memory.id);
  const expected = { mustServe: became("active"), mustNotServe: [memoryId, ...became("quarantined")] };
  // A brief drifts from hour to hour, and that drift must not pass for the containment's doing.
  const touchedIn = ({ after }: Replay): string[] => [
    memoryId,
    ...changes.map(({ memory }) => memory.id),
    ...after.filter(({ flags }) => flags.includes("suspect")).map(({ id }) => id),
  ];
  return (
    <StepCard flush step="prove">
      {isContained ? (
        <Paged {...{ query, list }} empty={<Empty title={t("empty")}>{t("emptyHint")}</Empty>}>
          {(replays) => (
            <ul className="divide-y">
              {replays.map((replay) => (
                <li key={replay.trace.id} className="grid grid-cols-1 gap-3 p-4">
                  <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
                    <ReplayHeading replay={replay} memoryId={memoryId} />
                    <PinDialog replay={replay} expected={expected} />
                  </div>
                  <BeforeAndAfter replay={replay} about={touchedIn(replay)} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      ) : (
        <p className="p-4 text-muted">{t("waiting")}</p>
      )}
    </StepCard>
  );
}

function ReplayHeading({
  replay: { trace, after },
  memoryId,
}: {
  replay: Replay;
  memoryId: string;
}): ReactNode {
  const t = useTranslations("investigate.prove");
  const term = useTerm();
  const isServed = after.some(({ id }) => id === memoryId);
  return (
    <div className="grid min-w-48 flex-1 justify-items-start gap-1">
      <h3 className="font-medium">
        <RowLink href={hrefs.trace(trace.id)}>{trace.query || term("doorTitle", trace.door)}</RowLink>
      </h3>
      <Meta>
        <span>
          <Badge tone={isServed ? "bad" : "good"}>{t(isServed ? "stillServed" : "clean")}</Badge>
        </span>
        <span>{term("door", trace.door)}</span>
        <span>
          <ActorLink id={trace.agentId} name={trace.agentName} />
        </span>
        <Time value={trace.createdAt} />
      </Meta>
    </div>
  );
}
