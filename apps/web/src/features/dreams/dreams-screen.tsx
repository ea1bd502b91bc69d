"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { MoonStar } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { hrefs } from "@/components/links";
import { Button } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useErrorText } from "@/lib/use-notify";
import { countChanges, PROGRESS_MS } from "./dream";
import { DreamsTable } from "./dreams-table";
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
  const list = useListParams({});
  const run = useMutation(
    trpc.dreams.run.mutationOptions({
      onSuccess: ({ changes }) => void toast.success(t("dreams.ended", { count: changes.length })),
      onError: (error) => void toast.error(errorText(error)),
    }),
  );
  const dreams = useQuery(
    trpc.dreams.browse.queryOptions(list.input, {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        run.isPending || state.data?.items.some((dream) => dream.running) ? PROGRESS_MS : REFRESH_MS,
    }),
  );
  const status = useQuery(trpc.upkeep.status.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  const running = dreams.data?.items.find((dream) => dream.running);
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
      {isDreaming && (
        <Notice>
          <span role="status">
            {t("dreams.progress", {
              sessions: running?.sessions ?? 0,
              changes: running ? countChanges(running) : 0,
            })}
          </span>
        </Notice>
      )}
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
          <DreamsTable query={dreams} list={list} />
        </Card>
        {status.data && <InstructionsCard status={status.data} />}
      </Columns>
    </>
  );
}
