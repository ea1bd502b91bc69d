"use client";

import { DOCUMENT_STATES, TABLES } from "@memwarden/engine/vocabulary";
import { SKILL_FILE, SKILLS_DOMAIN } from "@memwarden/formats/documents/formats";
import { useQuery } from "@tanstack/react-query";
import { BookOpen, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { hrefs, RowLink, useStoreName } from "@/components/links";
import { type Column, figureColumn, timeColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge, Badges } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { Domains } from "./domains";
import { VersionStatus } from "./status-badge";
import type { StoredDocument } from "./types";
import { UploadDialog } from "./upload-dialog";

const FILTERS = {
  ...SEARCH,
  domain: parseAsString,
  store: parseAsString,
  status: parseAsStringLiteral(DOCUMENT_STATES),
};

export function KnowledgeScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const storeName = useStoreName();
  const trpc = useTRPC();
  const { stores, may } = useWorkspace();
  const list = useListParams(FILTERS, TABLES.documents);
  const domains = useQuery(trpc.documents.domains.queryOptions({}));
  const rows = useRows(trpc.documents.browse, list.input);
  const names = [...new Set(domains.data?.items.map((domain) => domain.name))];

  const columns: Column<StoredDocument>[] = [
    {
      id: "path",
      header: t("pages.document"),
      layout: "main",
      cell: (document) => <NameCell document={document} />,
    },
    {
      id: "domain",
      header: t("knowledge.domain"),
      cell: ({ domain, storeId }) => (
        <>
          {domain}
          <span className="block max-w-44 truncate text-[13px] text-muted">{storeName(storeId)}</span>
        </>
      ),
    },
    {
      id: "status",
      header: t("common.status"),
      value: ({ version }) => term("documentStatus", version.status),
      cell: ({ version, waiting }) => (
        <span className="grid w-max justify-items-start gap-1">
          <VersionStatus status={version.status} />
          {version.status === "active" && waiting.length > 0 && (
            <Badge tone="info">{t("knowledge.updateWaits")}</Badge>
          )}
        </span>
      ),
    },
    {
      id: "readers",
      header: t("knowledge.servedTo"),
      value: ({ readers }) => readers.map(({ name }) => name).join(", "),
      cell: ({ readers: [first, ...others] }) =>
        first && (
          <span className="flex gap-1" title={others.map((reader) => reader.name).join(", ")}>
            <span className="max-w-36 truncate">{first.name}</span>
            {others.length > 0 && (
              <span className="text-muted">{t("knowledge.andOthers", { count: others.length })}</span>
            )}
          </span>
        ),
    },
    figureColumn("reads", t("common.uses")),
    timeColumn("lastReadAt", t("common.lastUsed")),
    {
      ...timeColumn<StoredDocument>("addedAt", t("knowledge.added")),
      id: "added",
      value: ({ addedAt }) => addedAt,
    },
  ];
  const upload = (
    <UploadDialog
      trigger={
        <Button variant="primary" icon={Upload}>
          {t("knowledge.upload.title")}
        </Button>
      }
      domains={names}
      place={{ domain: list.input.domain, storeId: list.input.store }}
    />
  );
  return (
    <>
      <PageHeader title={t("pages.knowledge")} actions={may.write && upload}>
        {t("knowledge.intro")}
      </PageHeader>
      <Loaded query={domains}>
        {({ items }) => (
          <Domains
            domains={items}
            isChosen={({ name, storeId }) =>
              list.input.domain === name && (list.input.store ?? storeId) === storeId
            }
            onChoose={(domain) => {
              list.setFilter("domain", domain?.name);
              list.setFilter("store", domain?.storeId);
            }}
          />
        )}
      </Loaded>
      <Card flush>
        <PagedTable
          label={t("knowledge.documents")}
          {...{ list, rows, columns }}
          search={t("knowledge.search")}
          filters={
            <>
              <SelectFilter
                list={list}
                name="domain"
                label={t("knowledge.domain")}
                options={names.map((name) => ({ value: name, label: name }))}
              />
              <SelectFilter
                list={list}
                name="store"
                label={t("common.store")}
                options={stores.map(({ id }) => ({ value: id, label: storeName(id) }))}
              />
              <SelectFilter
                list={list}
                name="status"
                label={t("common.status")}
                options={options("documentStatus", DOCUMENT_STATES)}
              />
            </>
          }
          rowHref={(document) => hrefs.document(document.id)}
          empty={
            <Empty icon={BookOpen} title={t("knowledge.empty")}>
              {t.rich("knowledge.emptyHint", {
                code: (text) => <code className="figure whitespace-nowrap">{text}</code>,
              })}
            </Empty>
          }
        />
      </Card>
    </>
  );
}

function NameCell({ document }: { document: StoredDocument }): ReactNode {
  const t = useTranslations("knowledge");
  const { id, domain, path, version } = document;
  const [skill, ...inSkill] = domain === SKILLS_DOMAIN ? path.split("/") : [];
  return (
    <div className="grid justify-items-start gap-0.5">
      <RowLink href={hrefs.document(id)}>{path}</RowLink>
      <span className="line-clamp-1 text-[13px] text-muted wrap-anywhere empty:hidden">{version.title}</span>
      <Badges>
        {skill && inSkill.length > 0 && (
          <Badge>{inSkill.join() === SKILL_FILE ? t("skill") : t("partOfSkill", { skill })}</Badge>
        )}
        <ScopeBadges scope={document} />
      </Badges>
    </div>
  );
}
