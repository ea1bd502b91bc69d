"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { FormDialog } from "@/components/ui/dialog";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { ContentFields, contentOf, useGateAnswer } from "./content-form";
import type { Content } from "./types";

interface EditMemoryDialogProps {
  trigger: ReactElement;
  title: string;
  description?: string;
  submitLabel: string;
  memory: Content & { id: string; versionId: string };
  /** For a proposal: the version that the reviewer sees it replacing. */
  replaces?: string;
  onSaved?(): void;
}

export function EditMemoryDialog({ memory, replaces, onSaved, ...dialog }: EditMemoryDialogProps): ReactNode {
  const edit = useMutation(useTRPC().memories.edit.mutationOptions());
  const announce = useGateAnswer();

  async function submit(values: FormValues): Promise<void> {
    const { expiresAt = null, ...content } = contentOf(values);
    announce(
      await edit.mutateAsync({
        id: memory.id,
        versionId: values.text("versionId"),
        replaces,
        ...content,
        expiresAt,
      }),
    );
    onSaved?.();
  }
  return (
    <FormDialog wide {...dialog} onSubmit={submit}>
      <OpenedVersion versionId={memory.versionId} />
      <ContentFields content={memory} />
    </FormDialog>
  );
}

/** Keeps the version that the form was opened on, however the page refreshes behind it. */
function OpenedVersion({ versionId }: { versionId: string }): ReactNode {
  const [opened] = useState(versionId);
  return <input type="hidden" name="versionId" value={opened} />;
}
