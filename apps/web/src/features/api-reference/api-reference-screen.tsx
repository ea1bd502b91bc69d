"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DataTable, type ShownColumn } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Logo } from "@/features/shell/logo";
import type { FieldDoc, RouteDoc } from "./routes";

export function ApiReferenceScreen({ routes }: { routes: RouteDoc[] }): ReactNode {
  const t = useTranslations();
  const code = (text: ReactNode): ReactNode => <code className="figure text-ink">{text}</code>;
  return (
    <main className="mx-auto grid max-w-4xl grid-cols-1 gap-5 p-4 md:py-8">
      <Logo />
      <PageHeader
        title={t("pages.api")}
        back={{ href: "/", label: t("api.back") }}
        actions={
          <a href="/api/v1/openapi.json" className="link">
            {t("api.document")}
          </a>
        }
      >
        {t.rich("api.intro", { code })}
      </PageHeader>
      <Card flush className="overflow-hidden">
        {routes.map((route) => (
          <details key={route.method + route.path} className="not-first:border-t">
            <summary className="flex flex-wrap items-center gap-x-3 px-4 py-3 -outline-offset-2 hover:bg-raised/60">
              <span className="w-12">
                <Badge tone={route.method === "GET" ? "info" : "good"}>{route.method}</Badge>
              </span>
              {code(route.path)}
              <span className="text-muted max-sm:mt-1 max-sm:w-full sm:ml-auto">{route.summary}</span>
            </summary>
            <p className="px-4 pb-3 text-muted">{route.description}</p>
            <Fields title={t("api.request")} fields={route.request} marksRequired />
            <Fields title={t("api.answer")} fields={route.answer} />
          </details>
        ))}
      </Card>
    </main>
  );
}

function Fields({
  title,
  fields,
  marksRequired,
}: {
  title: string;
  fields: FieldDoc[];
  marksRequired?: boolean;
}): ReactNode {
  const t = useTranslations("api");
  const columns: ShownColumn<FieldDoc>[] = [
    {
      id: "name",
      header: title,
      cell: (field) => (
        <span className="flex items-center gap-2">
          <code className="figure">{field.id}</code>
          {marksRequired && field.required && <Badge tone="warn">{t("required")}</Badge>}
        </span>
      ),
    },
    {
      id: "type",
      header: t("type"),
      cell: (field) => <code className="figure block w-64 whitespace-normal text-muted">{field.type}</code>,
    },
    {
      id: "description",
      header: t("meaning"),
      layout: "main",
      cell: (field) => field.description.replaceAll("`", ""),
    },
  ];
  return (
    fields.length > 0 && (
      <div className="border-t bg-canvas">
        <DataTable label={title} columns={columns} rows={fields} />
      </div>
    )
  );
}
