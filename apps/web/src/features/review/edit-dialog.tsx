"use client";

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { FormDialog } from "@/components/ui/dialog";
import { ContentFields, contentOf } from "@/features/memories/content-form";
import type { FormValues } from "@/lib/form-values";
import type { Proposal } from "./proposal-meta";
import type { Decisions } from "./use-decisions";

interface EditDialogProps {
  trigger: ReactElement;
  proposal: Proposal;
  /** The version that the reviewer sees it replacing. */
  replaces: string;
  decisions: Decisions;
}

export function EditDialog({ trigger, proposal, replaces, decisions }: EditDialogProps): ReactNode {
  const t = useTranslations("review");
  function submit(values: FormValues): Promise<void> {
    const { expiresAt = null, ...content } = contentOf(values);
    return decisions.edit({
      id: proposal.memoryId,
      versionId: proposal.versionId,
      replaces,
      ...content,
      expiresAt,
    });
  }
  return (
    <FormDialog
      wide
      trigger={trigger}
      title={t("editAndApprove")}
      description={t("editHint")}
      submitLabel={t("approveEdited")}
      onSubmit={submit}
    >
      <ContentFields content={proposal} />
    </FormDialog>
  );
}
