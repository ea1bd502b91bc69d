"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import { type Column, DataTable } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { TimeOrNever } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { NewTokenDialog } from "./new-token-dialog";

export function TokensScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const trpc = useTRPC();
  const tokens = useQuery(trpc.tokens.list.queryOptions());
  const revocation = useMutation(trpc.tokens.revoke.mutationOptions());
  const columns: Column<Outputs["tokens"]["list"][number]>[] = [
    { id: "name", header: t("common.name"), layout: "main", cell: (token) => token.name },
    {
      id: "hint",
      header: t("tokens.token"),
      cell: (token) => <code className="figure text-muted">{token.hint}</code>,
    },
    {
      id: "scopes",
      header: t("tokens.scopes"),
      cell: ({ scopes }) => (
        <span className="flex gap-1.5">
          {scopes.map((scope) => (
            <Badge key={scope} tone={scope === "approve" || scope === "admin" ? "warn" : "neutral"}>
              {term("scope", scope)}
            </Badge>
          ))}
        </span>
      ),
    },
    {
      id: "lastUsed",
      header: t("common.lastUsed"),
      cell: (token) => <TimeOrNever value={token.lastUsedAt} />,
    },
    { id: "expires", header: t("memory.expires"), cell: (token) => <TimeOrNever value={token.expiresAt} /> },
    {
      id: "actions",
      header: t("common.actions"),
      layout: "end",
      cell: ({ id, name }) => <RevokeButton what={name} onRevoke={() => revocation.mutateAsync({ id })} />,
    },
  ];
  return (
    <>
      <PageHeader title={t("pages.tokens")} actions={<NewTokenDialog />}>
        {t("tokens.intro")}
      </PageHeader>
      <Card flush>
        <Loaded query={tokens}>
          {(rows) =>
            rows.length > 0 ? (
              <DataTable label={t("pages.tokens")} {...{ columns, rows }} />
            ) : (
              <Empty icon={KeyRound} title={t("tokens.empty")}>
                {t("tokens.emptyHint")}
              </Empty>
            )
          }
        </Loaded>
      </Card>
    </>
  );
}
