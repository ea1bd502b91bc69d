"use client";

import { ROLES, TABLES } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { RevokeButton } from "@/components/revoke-button";
import type { Column } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { RoleField } from "./role-field";

type Invitation = Outputs["members"]["list"]["invitations"][number];

export const FILTERS = { ...SEARCH, role: parseAsStringLiteral(ROLES) };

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

export function Invitations(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const list = useListParams(FILTERS, { ...TABLES.invitations, name: "invitations" });
  const rows = useRows(useTRPC().members.invitations, list.input);
  const revocation = useMutation(useTRPC().members.revokeInvitation.mutationOptions());
  const columns: Column<Invitation>[] = [
    {
      id: "note",
      header: t("members.note"),
      layout: "main",
      cell: ({ note }) => note ?? <span className="text-muted">{t("members.anybody")}</span>,
    },
    { id: "role", header: t("members.role"), value: ({ role }) => term("role", role) },
    {
      id: "expiresAt",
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
      value: null,
      layout: "end",
      cell: ({ id }) => (
        <RevokeButton what={t("members.thisInvitation")} onRevoke={() => revocation.mutateAsync({ id })} />
      ),
    },
  ];
  return (
    <Card flush title={t("members.invitations")}>
      <PagedTable
        label={t("members.invitations")}
        {...{ list, rows, columns }}
        filters={
          <SelectFilter list={list} name="role" label={t("members.role")} options={options("role", ROLES)} />
        }
        empty={<Empty icon={UserPlus} title={t("members.noInvitations")} />}
      />
    </Card>
  );
}
