"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { useIsFetching, useIsMutating, useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StoreLink, TextLink } from "@/components/links";
import type { Column } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useTrustableKinds } from "@/features/stores/use-trustable-kinds";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useNotify } from "@/lib/use-notify";
import type { Agent } from "./keys-card";

type Row = Outputs["agents"]["trackRecord"]["items"][number];

const COUNTS = ["approved", "edited", "rejected", "pending", "passed", "quarantined"] as const;

export function TrackRecordCard({ agent }: { agent: Agent }): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const list = useListParams(SEARCH, { ...TABLES.trackRecord, name: "record", pageSize: 10 });
  const rows = useRows(useTRPC().agents.trackRecord, { ...list.input, id: agent.id });
  const columns: Column<Row>[] = [
    {
      id: "destination",
      header: t("agents.record.what"),
      value: ({ store, kind }) => `${store} / ${term("kind", kind)}`,
      cell: ({ storeId, kind }) =>
        t.rich("review.destination", { store: () => <StoreLink id={storeId} />, kind: term("kind", kind) }),
    },
    {
      id: "isTrusted",
      header: t("agents.record.trust"),
      value: ({ isTrusted }) => t(isTrusted ? "agents.record.trusted" : "agents.record.reviewed"),

      cell: (row) => <Trust agent={agent} row={row} />,
    },
    ...COUNTS.map(
      (id): Column<Row> => ({
        id,
        header: t(`agents.record.${id}`),
        layout: "end",
        cell: (row) => <span className={row[id] > 0 ? "figure" : "figure text-muted"}>{row[id]}</span>,
      }),
    ),
  ];
  return (
    <Card
      flush
      title={t("agents.record.title")}
      hint={t("agents.record.hint")}
      actions={<TextLink href={`/review?status=spot&agentId=${agent.id}`}>{t("review.tabs.spot")}</TextLink>}
    >
      <PagedTable
        label={t("agents.record.title")}
        {...{ list, rows, columns }}
        empty={<Empty title={t("agents.record.empty")} />}
      />
    </Card>
  );
}

function Trust({
  agent,
  row: { storeId, kind, isTrusted, earnsTrust },
}: {
  agent: Agent;
  row: Row;
}): ReactNode {
  const t = useTranslations("agents.record");
  const trpc = useTRPC();
  const { may } = useWorkspace();
  const trustable = useTrustableKinds();
  const grant = useMutation(trpc.stores.setGrant.mutationOptions(useNotify()(t("saved"))));
  // A grant names all its kinds at once, so a second click must wait for the first to show.
  const isBehind = useIsFetching(trpc.agents.inspect.queryFilter()) + useIsMutating() > 0;
  const store = agent.stores.find(({ id }) => id === storeId);
  if (!trustable.includes(kind)) return <span className="text-muted">{t("alwaysReviewed")}</span>;
  if (!store || store.access === "read") return <span className="text-muted">{t("mayNotWrite")}</span>;

  const others = (store.access === "write" ? (store.trustedKinds ?? trustable) : []).filter(
    (one) => one !== kind,
  );
  const kinds = isTrusted ? others : [...others, kind];
  // A grant to write that names no kinds would trust them all.
  const access = kinds.length > 0 ? "write" : "propose";
  return (
    <span className="flex items-center gap-2">
      {may.configure && (
        <Button
          small
          disabled={isBehind}
          onClick={() => grant.mutate({ storeId, grantee: { agentId: agent.id }, access, kinds })}
        >
          {t(isTrusted ? "withdraw" : "grant")}
        </Button>
      )}
      {isTrusted && <Badge tone="warn">{t("trusted")}</Badge>}
      {!isTrusted && earnsTrust && <Badge tone="good">{t("earned")}</Badge>}
      {!isTrusted && !earnsTrust && !may.configure && <span className="text-muted">{t("reviewed")}</span>}
    </span>
  );
}
