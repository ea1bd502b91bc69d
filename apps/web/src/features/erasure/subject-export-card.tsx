"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useWorkspace } from "@/features/shell/workspace";
import { downloadArchive } from "@/lib/archive";

async function isEmpty(zip: Blob): Promise<boolean> {
  const { isEmptyArchive } = await import("@memwarden/formats/portable/is-empty");
  const { unzipArchive } = await import("@memwarden/formats/portable/zip");
  return isEmptyArchive(unzipArchive(new Uint8Array(await zip.arrayBuffer())));
}

export function SubjectExportCard(): ReactNode {
  const t = useTranslations("erasure.export");
  const { teamId } = useWorkspace();
  return (
    <Card title={t("title")} hint={t("hint")}>
      <Form
        submitLabel={t("download")}
        onSubmit={async (values) => {
          if (await isEmpty(await downloadArchive(teamId, values.text("subject"))))
            throw new Error(t("empty"));
          toast.success(t("done"));
        }}
      >
        <TextField required name="subject" autoComplete="off" label={t("label")} />
      </Form>
    </Card>
  );
}
