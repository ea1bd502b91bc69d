"use client";

import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FlagBadges, ScopeBadges, StatusBadge } from "@/components/badges";
import { KindName } from "@/components/kind-name";
import { MaskedText } from "@/components/masked-text";
import { Badge, Badges } from "@/components/ui/badge";
import { Card, Columns } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { DecayCard } from "@/features/decay/decay-card";
import { useTRPC } from "@/lib/trpc";
import { Doubts } from "./doubts";
import { MemoryActions } from "./memory-actions";
import { MemoryFacts } from "./memory-facts";
import { QuarantineNotice } from "./quarantine-notice";
import { Readers } from "./readers";
import { Related } from "./related";
import { SourceSession } from "./source-session";
import { ValueTimeline } from "./value-timeline";
import { Versions } from "./versions";

/** A longer text is cut in the heading, and shown whole below it. */
const HEADING_LENGTH = 200;

export function MemoryScreen(): ReactNode {
  const t = useTranslations();
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().memories.inspect.queryOptions({ id }));
  return (
    <Loaded query={query}>
      {(detail) => {
        const { memory } = detail;
        return (
          <>
            <PageHeader
              title={<MaskedText text={memory.text} />}
              back={{ href: "/memories", label: t("pages.memories") }}
              actions={<MemoryActions detail={detail} />}
            >
              <Badges>
                <StatusBadge status={memory.status} />
                <FlagBadges flags={memory.flags} except={memory.status} />
                <Badge>
                  <KindName kind={memory.kind} />
                </Badge>
                <ScopeBadges scope={memory} />
              </Badges>
            </PageHeader>
            <Columns
              aside={
                <>
                  <MemoryFacts detail={detail} />
                  <Readers detail={detail} />
                </>
              }
            >
              {memory.status === "quarantined" && <QuarantineNotice id={id} />}
              {memory.text.length > HEADING_LENGTH && (
                <Card title={t("memory.text")}>
                  <p className="prose-text">
                    <MaskedText text={memory.text} />
                  </p>
                </Card>
              )}
              <Doubts detail={detail} />
              <ValueTimeline detail={detail} />
              <Related detail={detail} />
              {memory.status !== "erased" && <DecayCard memory={memory} decay={detail.decay} />}
              <Versions detail={detail} />
              <Card title={t("memory.source")}>
                <SourceSession source={detail.source} />
              </Card>
            </Columns>
          </>
        );
      }}
    </Loaded>
  );
}
