"use client";

import { useMutation } from "@tanstack/react-query";
import { FileText, FlaskConical, Snowflake, Tags } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { InvestigateLink } from "@/features/investigate/entry-points";
import { useWorkspace } from "@/features/shell/workspace";
import { playgroundHref } from "@/features/traces/playground-params";
import { useTRPC } from "@/lib/trpc";
import type { Agent } from "./keys-card";

export function AgentActions({ agent: { id, roles, frozenAt } }: { agent: Agent }): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const configure = useMutation(useTRPC().agents.configure.mutationOptions());
  const freezeLabel = t(frozenAt ? "agents.unfreeze" : "agents.freeze");
  return (
    <>
      <LinkButton href={playgroundHref({ agentId: id })} icon={FlaskConical}>
        {t("agents.recallAs")}
      </LinkButton>
      <LinkButton href={`/brief?agentId=${id}`} icon={FileText}>
        {t("agents.itsBrief")}
      </LinkButton>
      <InvestigateLink from="agent" id={id} />
      {may.configure && (
        <>
          <FormDialog
            trigger={<Button icon={Tags}>{t("agents.roles")}</Button>}
            title={t("agents.roles")}
            submitLabel={t("common.save")}
            onSubmit={(values) => configure.mutateAsync({ id, roles: values.list("roles") })}
          >
            <TextField
              name="roles"
              label={t("agents.roles")}
              hint={t("agents.rolesHint")}
              defaultValue={roles.join(", ")}
            />
          </FormDialog>
          <FormDialog
            danger={!frozenAt}
            trigger={<Button icon={Snowflake}>{freezeLabel}</Button>}
            title={freezeLabel}
            description={t(frozenAt ? "agents.unfreezeHint" : "agents.freezeHint")}
            submitLabel={freezeLabel}
            onSubmit={() => configure.mutateAsync({ id, frozen: !frozenAt })}
          />
        </>
      )}
    </>
  );
}
