"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextLink } from "@/components/links";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { StoreCard } from "./store-card";
import { StoreDialog } from "./store-dialog";

export function StoresScreen(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const stores = useQuery(useTRPC().stores.list.queryOptions());
  return (
    <>
      <PageHeader title={t("pages.stores")} actions={may.configure && <StoreDialog />}>
        {t.rich("stores.intro", {
          link: (text) => <TextLink href="/memories?store=private">{text}</TextLink>,
        })}
      </PageHeader>
      <Loaded query={stores}>
        {(items) => items.map((store) => <StoreCard key={store.id} store={store} />)}
      </Loaded>
    </>
  );
}
