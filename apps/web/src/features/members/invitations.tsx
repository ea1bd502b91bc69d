"use client";

import { ROLES } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import { type Column, DataTable } from "@/components/table/data-table";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { RoleField } from "./role-field";

type Invitation = Outputs["members"]["list"]["invitations"][number];

export function InviteDialog(): ReactNode {
  const t = useTranslations("members");
  const invitation = useMutation(useTRPC().members.invite.mutationOptions());

  async function submit(values: FormValues): Promise<ReactNode> {
    const { token, expiresAt } = await invitation.mutateAsync({
      role: values.oneOf("role", ROLES),
      note: values.optional("note"),
    });
    return (
      <>
        <Notice>{t.rich("sendLink", { date: () => <Time value={expiresAt} as="date" /> })}</Notice>
        <CodeBlock label={t("link")}>{`${location.origin}/join/${token}`}</CodeBlock>
      </>
    );
  }
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={UserPlus}>
          {t("invite")}
        </Button>
      }
      title={t("invite")}
      submitLabel={t("createLink")}
      onSubmit={submit}
    >
      <TextField name="note" label={t("note")} hint={t("noteHint")} maxLength={200} />
      <RoleField defaultValue="member" />
    </FormDialog>
  );
}

export function Invitations({ invitations }: { invitations: Invitation[] }): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const revocation = useMutation(useTRPC().members.revokeInvitation.mutationOptions());
  const columns: Column<Invitation>[] = [
    {
      id: "note",
      header: t("members.note"),
      layout: "main",
      cell: ({ note }) => note ?? <span className="text-muted">{t("members.anybody")}</span>,
    },
    { id: "role", header: t("members.role"), cell: ({ role }) => term("role", role) },
    {
      id: "expires",
      header: t("memory.expires"),
      cell: ({ expiresAt }) => (
        <span className="text-muted">
          <Time value={expiresAt} />
        </span>
      ),
    },
    {
      id: "actions",
      header: t("common.actions"),
      layout: "end",
      cell: ({ id }) => (
        <RevokeButton what={t("members.thisInvitation")} onRevoke={() => revocation.mutateAsync({ id })} />
      ),
    },
  ];
  return (
    <Card flush title={t("members.invitations")}>
      <DataTable label={t("members.invitations")} columns={columns} rows={invitations} />
    </Card>
  );
}
