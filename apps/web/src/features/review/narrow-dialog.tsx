"use client";

import { useQuery } from "@tanstack/react-query";
import { Crosshair } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import type { FormValues } from "@/lib/form-values";
import { useTRPC, useTRPCClient } from "@/lib/trpc";
import type { Proposal } from "./proposal-meta";
import { useReviewView } from "./use-review-params";

/** Chooses a narrower scope, which the panel then previews. Nothing is decided yet. */
export function NarrowDialog({ proposal, disabled }: { proposal: Proposal; disabled: boolean }): ReactNode {
  const t = useTranslations();
  const api = useTRPCClient();
  const [, setView] = useReviewView();
  const projects =
    useQuery(useTRPC().memories.projects.queryOptions(undefined, { refetchOnMount: false })).data ?? [];
  const listId = useId();

  async function submit(values: FormValues): Promise<void> {
    const [project, subject] = [values.optional("project"), values.optional("subject")];
    // A scope that the server refuses is explained here, where it can be corrected.
    await api.proposals.inspect.query({ id: proposal.id, project, subject });
    setView({ forProject: project ?? null, forSubject: subject ?? null });
  }
  return (
    <FormDialog
      trigger={
        <Button icon={Crosshair} shortcut="n" disabled={disabled}>
          {t("review.narrow")}
        </Button>
      }
      title={t("review.narrowTitle")}
      description={t("review.narrowHint")}
      submitLabel={t("review.preview")}
      onSubmit={submit}
    >
      {!proposal.project && (
        <TextField name="project" label={t("common.project")} list={listId} autoComplete="off" />
      )}
      {!proposal.subject && (
        <TextField
          name="subject"
          label={t("common.subject")}
          hint={t("review.subjectHint")}
          autoComplete="off"
        />
      )}
      <datalist id={listId}>
        {projects.map((project) => (
          <option key={project} value={project} />
        ))}
      </datalist>
    </FormDialog>
  );
}
