"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import { type Column, DataTable } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useKeyColumns } from "./key-health";
import { NewKeyDialog } from "./new-key-dialogs";

export type Agent = Outputs["agents"]["inspect"];

export function KeysCard({ agent }: { agent: Agent }): ReactNode {
  const t = useTranslations();
  const { person, may } = useWorkspace();
  const revocation = useMutation(useTRPC().agents.revokeKey.mutationOptions());
  const columns: Column<Agent["keys"][number]>[] = [
    ...useKeyColumns(),
    {
      id: "status",
      header: t("common.actions"),
      layout: "end",
      cell: ({ id, hint, revokedAt }) =>
        revokedAt ? (
          <Badge>{t("agents.revoked")}</Badge>
        ) : (
          may.write && <RevokeButton what={hint} onRevoke={() => revocation.mutateAsync({ id })} />
        ),
    },
  ];
  return (
    <Card
      flush
      title={t("agents.keys")}
      hint={t("agents.keysHint")}
      actions={may.write && agent.ownerId === person.id && <NewKeyDialog agentId={agent.id} />}
    >
      <DataTable label={t("agents.keys")} columns={columns} rows={agent.keys} />
    </Card>
  );
}
