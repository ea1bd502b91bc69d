"use client";

import { useMutation } from "@tanstack/react-query";
import { Archive, BadgeCheck, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import { EditMemoryDialog } from "@/features/memories/edit-memory-dialog";
import { Provenance } from "@/features/memories/provenance";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";

export function Report({ finding }: { finding: Outputs["team"]["findings"]["items"][number] }): ReactNode {
  const t = useTranslations();
  const trpc = useTRPC();
  const notify = useNotify();
  const confirm = useMutation(trpc.memories.confirm.mutationOptions(notify(t("memory.confirmed"))));
  const archive = useMutation(trpc.memories.archive.mutationOptions(notify(t("memory.archived"))));
  const dismiss = useMutation(trpc.team.dismissFinding.mutationOptions(notify(t("health.dismissed"))));
  const { memory, report } = finding;
  if (!memory || !report) return null;
  const { id } = memory;
  return (
    <article className="grid grid-cols-1 gap-3">
      <header className="flex flex-wrap items-center gap-2">
        <Badge tone="warn">{t("health.report")}</Badge>
        <h2 className="mr-auto font-medium">
          {t.rich("health.reported", {
            verdict: report.verdict,
            agent: () => <ActorLink id={report.agentId} name={report.agentName} />,
          })}
        </h2>
        <span className="text-[13px] text-muted">
          <Time value={finding.createdAt} />
        </span>
      </header>
      {report.note && <q className="prose-text">{report.note}</q>}
      <div className="grid justify-items-start gap-1.5 rounded-md bg-canvas p-3">
        <span className="text-[15px]">
          <RowLink href={hrefs.memory(id)}>{memory.text}</RowLink>
        </span>
        <Provenance memory={memory} />
        {finding.mayDecide && (
          <div className="flex flex-wrap gap-2 pt-2">
            <EditMemoryDialog
              trigger={<Button icon={Pencil}>{t("health.correct")}</Button>}
              title={t("memory.editTitle")}
              submitLabel={t("memory.saveVersion")}
              memory={memory}
            />
            <Button icon={Archive} busy={archive.isPending} onClick={() => archive.mutate({ id })}>
              {t("memory.archive")}
            </Button>
            <Button icon={BadgeCheck} busy={confirm.isPending} onClick={() => confirm.mutate({ id })}>
              {t("health.stillRight")}
            </Button>
            <Button
              variant="quiet"
              busy={dismiss.isPending}
              onClick={() => dismiss.mutate({ id: finding.id })}
            >
              {t("health.dismiss")}
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}
