"use client";

import { ROLES, TABLES } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import type { Column } from "@/components/table/columns";
import { SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FormDialog } from "@/components/ui/dialog";
import { PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { FILTERS, Invitations, InviteDialog } from "./invitations";
import { RoleField } from "./role-field";

type Member = Outputs["members"]["list"]["members"][number];

export function MembersScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const options = useTermOptions();
  const list = useListParams(FILTERS, TABLES.members);
  const rows = useRows(useTRPC().members.browse, list.input);
  const columns: Column<Member>[] = [
    { id: "name", header: t("common.name"), cell: (member) => <ActorLink {...member} /> },
    {
      id: "email",
      header: t("entry.email"),
      layout: "main",
      cell: (member) => <span className="text-muted">{member.email}</span>,
    },
    { id: "role", header: t("members.role"), value: (member) => term("role", member.role) },
    {
      id: "joinedAt",
      header: t("members.joined"),
      cell: (member) => (
        <span className="text-muted">
          <Time value={member.joinedAt} as="date" />
        </span>
      ),
    },
  ];
  if (may.configure)
    columns.push({
      id: "actions",
      header: t("common.actions"),
      value: null,
      layout: "end",
      cell: (member) => <MemberActions member={member} />,
    });
  return (
    <>
      <PageHeader title={t("pages.members")} actions={may.configure && <InviteDialog />}>
        {t("members.intro")}
      </PageHeader>
      <Card flush>
        <PagedTable
          label={t("pages.members")}
          {...{ list, rows, columns }}
          filters={
            <SelectFilter
              list={list}
              name="role"
              label={t("members.role")}
              options={options("role", ROLES)}
            />
          }
          empty={null}
        />
      </Card>
      {may.configure && <Invitations />}
    </>
  );
}

function MemberActions({ member: { id: userId, name, role } }: { member: Member }): ReactNode {
  const t = useTranslations();
  const change = useMutation(useTRPC().members.setRole.mutationOptions());
  return (
    <span className="inline-flex gap-1.5">
      <FormDialog
        trigger={<Button small>{t("members.changeRole")}</Button>}
        title={t("members.roleOf", { name })}
        description={t("members.roleHint")}
        submitLabel={t("common.save")}
        onSubmit={(values) => change.mutateAsync({ userId, role: values.oneOf("role", ROLES) })}
      >
        <RoleField defaultValue={role} />
      </FormDialog>
      <FormDialog
        danger
        trigger={<Button small>{t("common.remove")}</Button>}
        title={t("members.removeTitle", { name })}
        description={t("members.removeHint")}
        submitLabel={t("common.remove")}
        onSubmit={() => change.mutateAsync({ userId, role: null })}
      />
    </span>
  );
}
