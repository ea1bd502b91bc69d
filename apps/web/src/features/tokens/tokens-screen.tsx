"use client";

import { TABLES, TOKEN_SCOPES } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { NewTokenDialog } from "./new-token-dialog";

const FILTERS = { ...SEARCH, scope: parseAsStringLiteral(TOKEN_SCOPES) };

export function TokensScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const trpc = useTRPC();
  const options = useTermOptions();
  const list = useListParams(FILTERS, TABLES.tokens);
  const rows = useRows(trpc.tokens.browse, list.input);
  const revocation = useMutation(trpc.tokens.revoke.mutationOptions());
  const columns: Column<Outputs["tokens"]["list"][number]>[] = [
    { id: "name", header: t("common.name"), layout: "main" },
    {
      id: "hint",
      header: t("tokens.token"),
      cell: (token) => <code className="figure text-muted">{token.hint}</code>,
    },
    {
      id: "scopes",
      header: t("tokens.scopes"),
      value: ({ scopes }) => scopes.map((scope) => term("scope", scope)).join(", "),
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
    timeColumn("createdAt", t("common.created")),
    timeColumn("lastUsedAt", t("common.lastUsed")),
    timeColumn("expiresAt", t("memory.expires")),
    {
      id: "actions",
      header: t("common.actions"),
      value: null,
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
        <PagedTable
          label={t("pages.tokens")}
          {...{ list, rows, columns }}
          filters={
            <SelectFilter
              list={list}
              name="scope"
              label={t("tokens.scopes")}
              options={options("scope", TOKEN_SCOPES)}
            />
          }
          empty={
            <Empty icon={KeyRound} title={t("tokens.empty")}>
              {t("tokens.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
