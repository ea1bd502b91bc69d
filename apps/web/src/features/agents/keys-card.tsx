"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { type Key, useKeyColumns } from "./key-health";
import { NewKeyDialog } from "./new-key-dialogs";

export type Agent = Outputs["agents"]["inspect"];

export function KeysCard({ agent }: { agent: Agent }): ReactNode {
  const t = useTranslations();
  const { person, may } = useWorkspace();
  const revocation = useMutation(useTRPC().agents.revokeKey.mutationOptions());
  const list = useListParams(SEARCH, { ...TABLES.keys, name: "keys", pageSize: 10 });
  const rows = useRows(useTRPC().agents.keys, { ...list.input, id: agent.id });
  const columns: Column<Key>[] = [
    ...useKeyColumns(),
    { ...timeColumn<Key>("createdAt", t("common.created")), optional: true },
    {
      id: "status",
      header: t("common.actions"),
      value: ({ revokedAt }) => revokedAt && t("agents.revoked"),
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
      <PagedTable
        label={t("agents.keys")}
        {...{ list, rows, columns }}
        empty={<Empty title={t("common.none")} />}
      />
    </Card>
  );
}
