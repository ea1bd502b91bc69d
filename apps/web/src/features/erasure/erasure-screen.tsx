"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, Columns } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { useWorkspace } from "@/features/shell/workspace";
import { EraseCard } from "./erase-card";
import { PastErasures } from "./past-erasures";
import { SubjectExportCard } from "./subject-export-card";

const BEYOND = ["exports", "folders", "agents", "backups"] as const;

export function ErasureScreen(): ReactNode {
  const t = useTranslations();
  const { person } = useWorkspace();
  const aside = (
    <>
      <SubjectExportCard />
      <Card title={t("erasure.beyond.title")}>
        <ul className="grid list-disc gap-1.5 pl-4 text-[13px] text-muted">
          {BEYOND.map((name) => (
            <li key={name}>{t(`erasure.beyond.${name}`)}</li>
          ))}
        </ul>
      </Card>
    </>
  );
  return (
    <>
      <PageHeader title={t("pages.erasure")}>{t("erasure.intro", { role: person.role })}</PageHeader>
      <div className="grid grid-cols-1 gap-4">
        <Columns aside={aside}>
          <EraseCard />
        </Columns>
        <PastErasures />
      </div>
    </>
  );
}
