"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink, hrefs, TextLink } from "@/components/links";
import { DataTable, type ShownColumn } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { useWorkspace } from "@/features/shell/workspace";
import { useList } from "@/i18n/use-list";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import { GrantDialog, granteeOf } from "./grant-dialog";
import { Reviewers } from "./reviewers";
import { type Store, StoreDialog } from "./store-dialog";

type Row = Omit<Store["grants"][number], "access"> & { access: string };

export function StoreCard({ store }: { store: Store }): ReactNode {
  const t = useTranslations();
  const listOf = useList();
  const term = useTerm();
  const notify = useNotify();
  const { may } = useWorkspace();
  const removal = useMutation(useTRPC().stores.setGrant.mutationOptions(notify(t("stores.grantRemoved"))));
  const everyone: Row = {
    id: "default",
    agent: null,
    role: null,
    kinds: [],
    access: store.defaultAccess ?? "none",
  };

  const nameOf = ({ agent, role }: Row): ReactNode => {
    if (agent) return <ActorLink {...agent} />;
    return role
      ? t("stores.withRole", { role })
      : t(store.grants.length > 0 ? "stores.everyOtherAgent" : "stores.everyAgent");
  };
  const columns: ShownColumn<Row>[] = [
    {
      id: "grantee",
      header: t("stores.grantee"),
      cell: (row) => (
        <span className="block w-28 whitespace-normal wrap-anywhere md:w-56">{nameOf(row)}</span>
      ),
    },
    {
      id: "access",
      header: t("stores.access"),
      layout: "main",
      cell: ({ access, kinds }) => (
        <span className="flex flex-wrap items-center gap-x-2">
          {kinds.length > 0
            ? t("agents.trustedWith", { kinds: listOf(kinds.map((kind) => term("kind", kind))) })
            : term("accessHelp", access)}
          {access === "write" && <Badge tone="warn">{t("stores.trusted")}</Badge>}
        </span>
      ),
    },
    {
      id: "remove",
      header: t("common.actions"),
      layout: "end",
      cell: (row) =>
        may.configure &&
        row !== everyone && (
          <span className="inline-flex gap-2">
            <GrantDialog storeId={store.id} grant={store.grants.find(({ id }) => id === row.id)} />
            <Button
              small
              onClick={() =>
                removal.mutate({
                  storeId: store.id,
                  grantee: granteeOf(row),
                  access: null,
                })
              }
            >
              {t("common.remove")}
            </Button>
          </span>
        ),
    },
  ];
  const actions = (
    <>
      <span className="mr-2">
        <TextLink href={`${hrefs.inStore(store.id)}&status=active`}>
          {t("stores.memories", { count: store.memories })}
        </TextLink>
      </span>
      {may.configure && (
        <>
          <StoreDialog store={store} />
          <GrantDialog storeId={store.id} />
        </>
      )}
    </>
  );
  return (
    <Card flush title={store.name} hint={store.description} actions={actions}>
      <DataTable label={t("stores.grants")} columns={columns} rows={[...store.grants, everyone]} />
      <Reviewers store={store} />
    </Card>
  );
}
