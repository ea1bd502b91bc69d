"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Meta } from "@/components/ui/meta";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTRPC } from "@/lib/trpc";
import { ExportButton } from "./export-button";
import { ContainedBadge } from "./history";
import { ContainStep } from "./steps/contain-step";
import { FindStep } from "./steps/find-step";
import { Path } from "./steps/path";
import { ProveStep } from "./steps/prove-step";
import { RetractStep } from "./steps/retract-step";
import { SourceStep } from "./steps/source-step";
import { SpreadStep } from "./steps/spread-step";
import { type Investigation, inForce } from "./types";

/** The traces screen has the rest. */
const TRACES_LISTED = 100;

export function InvestigationScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().investigations.inspect.queryOptions({ id }));
  return <Loaded query={query}>{(investigation) => <Steps investigation={investigation} />}</Loaded>;
}

function Steps({ investigation }: { investigation: Investigation }): ReactNode {
  const t = useTranslations();
  const { id, chosen, startedBy, createdAt } = investigation;
  const containments = inForce(investigation.containments);
  const exposure = useQuery(
    useTRPC().investigations.exposure.queryOptions(
      chosen ? { id: chosen.memory.id, limit: TRACES_LISTED } : skipToken,
    ),
  );
  // It may have been withdrawn outside this investigation, or released since.
  const isContained =
    chosen?.memory.status === "quarantined" ||
    containments.some(({ changes }) =>
      changes.some(({ memory, to }) => memory.id === chosen?.memory.id && memory.status === to),
    );
  return (
    <>
      <PageHeader
        title={t("pages.investigation")}
        back={{ href: "/investigate", label: t("pages.investigate") }}
        actions={<ExportButton id={id} />}
      >
        <Meta>
          <span>
            <ContainedBadge isContained={isContained} />
          </span>
          <span>{t("investigate.startedBy", { name: startedBy })}</span>
          <Time value={createdAt} />
        </Meta>
      </PageHeader>
      {chosen && <Path {...{ chosen, containments, isContained }} exposure={exposure.data} />}
      <FindStep investigation={investigation} />
      {chosen && (
        <>
          <SourceStep detail={chosen} />
          <SpreadStep {...{ exposure }} memory={chosen.memory} sessionId={investigation.sessionId} />
          <ContainStep {...{ investigation, exposure }} memory={chosen.memory} />
          <ProveStep {...{ containments, isContained }} memoryId={chosen.memory.id} />
          <RetractStep {...{ containments, exposure, isContained }} />
        </>
      )}
    </>
  );
}
