"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { useServerText } from "@/i18n/use-server-text";
import { ChooseFiles } from "./choose-files";
import { ImportForm } from "./import-form";
import { readChosen } from "./read-chosen";
import { RestoreOrImport } from "./restore";

export function NewImportScreen(): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const read = useMutation({ mutationFn: readChosen });
  // What the browser cannot open is, as a rule, a dropped folder.
  const problem = read.error instanceof DOMException ? t("imports.new.unopened") : read.error?.message;
  return (
    <>
      <PageHeader
        title={read.data?.source ?? t("pages.newImport")}
        back={{ href: "/imports", label: t("pages.imports") }}
        actions={read.data && <Button onClick={read.reset}>{t("imports.new.other")}</Button>}
      >
        {t("imports.new.intro")}
      </PageHeader>
      {problem && <Notice tone="bad">{say(problem)}</Notice>}
      {read.data?.reading.format === "memwarden" ? (
        <RestoreOrImport chosen={read.data} />
      ) : read.data ? (
        <ImportForm chosen={read.data} />
      ) : (
        <Card>
          <ChooseFiles busy={read.isPending} onFiles={(files) => files.length > 0 && read.mutate(files)} />
        </Card>
      )}
    </>
  );
}
