"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { useMutation, useQuery } from "@tanstack/react-query";
import { MoonStar } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { hrefs } from "@/components/links";
import { useRows } from "@/components/table/use-rows";
import { Button } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useErrorText } from "@/lib/use-notify";
import { PROGRESS_MS } from "./dream";
import { DreamProgress } from "./dream-progress";
import { DreamsTable, FILTERS } from "./dreams-table";
import { InstructionsCard } from "./instructions-card";
import { NightlyCard, UpkeepCard } from "./schedule-cards";

export function DreamsScreen(): ReactNode {
  const t = useTranslations();
  if (useWorkspace().may.configure) return <Dreams />;
  return (
    <>
      <PageHeader title={t("pages.dreams")} />
      <Empty icon={MoonStar} title={t("dreams.leadsOnly")} />
    </>
  );
}

function Dreams(): ReactNode {
  const t = useTranslations();
  const trpc = useTRPC();
  const router = useRouter();
  const errorText = useErrorText();
  const list = useListParams(FILTERS, TABLES.dreams);
  const run = useMutation(
    trpc.dreams.run.mutationOptions({
      onSuccess: ({ changes }) => void toast.success(t("dreams.ended", { count: changes.length })),
      onError: (error) => void toast.error(errorText(error)),
    }),
  );
  // A running dream is the newest, whatever the table is sorted and filtered by.
  const newest = useQuery(
    trpc.dreams.browse.queryOptions(
      { pageSize: 1 },
      {
        refetchInterval: ({ state }) =>
          run.isPending || state.data?.items[0]?.running ? PROGRESS_MS : REFRESH_MS,
      },
    ),
  );
  const running = newest.data?.items.find((dream) => dream.running);
  const rows = useRows(trpc.dreams.browse, list.input, {
    refetchInterval: ({ state }) =>
      running || state.data?.items.some((dream) => dream.running) ? PROGRESS_MS : REFRESH_MS,
  });
  const status = useQuery(trpc.upkeep.status.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  const isDreaming = run.isPending || running !== undefined;

  const dreamNow = (): void =>
    run.mutate({}, { onSuccess: ({ id, changes }) => changes.length > 0 && router.push(hrefs.dream(id)) });
  return (
    <>
      <PageHeader
        title={t("pages.dreams")}
        actions={
          <Button variant="primary" icon={MoonStar} busy={isDreaming} onClick={dreamNow}>
            {t(isDreaming ? "dreams.dreaming" : "dreams.now")}
          </Button>
        }
      >
        {t("dreams.intro")}
      </PageHeader>
      {isDreaming && <DreamProgress dream={running} />}
      <Columns
        aside={
          <Loaded query={status}>
            {(data) => (
              <>
                <NightlyCard status={data} />
                <UpkeepCard status={data} />
              </>
            )}
          </Loaded>
        }
      >
        <Card flush>
          <DreamsTable rows={rows} list={list} />
        </Card>
        {status.data && <InstructionsCard status={status.data} />}
      </Columns>
    </>
  );
}
