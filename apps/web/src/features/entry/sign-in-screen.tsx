"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { signIn } from "@/lib/auth-client";
import type { FormValues } from "@/lib/form-values";
import { EntryFrame } from "./entry-frame";

export function SignInScreen({ hasNoTeam }: { hasNoTeam: boolean }): ReactNode {
  const t = useTranslations("entry");

  async function submit(values: FormValues): Promise<void> {
    await signIn(values.text("email"), values.text("password"));
    location.reload();
  }
  return (
    <EntryFrame>
      <PageHeader title={t("signIn")}>{t("signInIntro")}</PageHeader>
      {hasNoTeam && <Notice tone="warn">{t("noTeam")}</Notice>}
      <Form submitLabel={t("signIn")} onSubmit={submit}>
        <TextField name="email" label={t("email")} type="email" autoComplete="email" required />
        <TextField
          name="password"
          label={t("password")}
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
    </EntryFrame>
  );
}
