"use client";

import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Card } from "@/components/ui/card";
import { FieldRow, SelectField, TextField } from "@/components/ui/fields";
import { Empty } from "@/components/ui/states";
import { ConnectButton } from "@/features/connect/connect-button";
import { useWorkspace } from "@/features/shell/workspace";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";

// For the screens that look through an agent's eyes.

type AgentAndScope = Record<"agentId" | "project" | "subject", string | null>;

export function AgentAndScopeFields({
  label,
  defaults,
}: {
  label: string;
  defaults: AgentAndScope;
}): ReactNode {
  const t = useTranslations("common");
  const { agents } = useWorkspace();
  return (
    <FieldRow>
      <SelectField
        name="agentId"
        label={label}
        defaultValue={defaults.agentId ?? undefined}
        options={agents.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <ProjectField key={defaults.project} defaultValue={defaults.project} />
      <TextField
        name="subject"
        label={t("subject")}
        placeholder={t("none")}
        defaultValue={defaults.subject ?? ""}
      />
    </FieldRow>
  );
}

/** It suggests the projects that have memory. */
export function ProjectField({ defaultValue }: { defaultValue?: string | null }): ReactNode {
  const t = useTranslations("common");
  const projects = useQuery(useTRPC().memories.projects.queryOptions()).data ?? [];
  const listId = useId();
  return (
    <>
      <TextField
        name="project"
        label={t("project")}
        list={listId}
        placeholder={t("none")}
        defaultValue={defaultValue ?? ""}
      />
      <datalist id={listId}>
        {projects.map((project) => (
          <option key={project} value={project} />
        ))}
      </datalist>
    </>
  );
}

export function agentAndScopeOf(values: FormValues): AgentAndScope {
  return {
    agentId: values.text("agentId"),
    project: values.optional("project") ?? null,
    subject: values.optional("subject") ?? null,
  };
}

export function NeedsAgent({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  if (useWorkspace().agents.length > 0) return children;
  return (
    <Card flush>
      <Empty icon={Bot} title={t("agents.empty")} action={<ConnectButton />}>
        {t("agents.needed")}
      </Empty>
    </Card>
  );
}
