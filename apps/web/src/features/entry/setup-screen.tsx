"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { signIn } from "@/lib/auth-client";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { AccountFields, accountOf } from "./account-fields";
import { EntryFrame } from "./entry-frame";

export function SetupScreen({ needsToken }: { needsToken: boolean }): ReactNode {
  const t = useTranslations("entry.setup");
  return (
    <EntryFrame>
      <PageHeader title={t("title")}>{t(needsToken ? "claimIntro" : "intro")}</PageHeader>
      <SetupForm needsToken={needsToken} />
    </EntryFrame>
  );
}

function SetupForm({ needsToken }: { needsToken: boolean }): ReactNode {
  const t = useTranslations("entry.setup");
  const setUp = useMutation(useTRPC().onboarding.setUp.mutationOptions());

  async function submit(values: FormValues): Promise<void> {
    const account = accountOf(values);
    await setUp.mutateAsync({ teamName: values.text("team"), token: values.optional("token"), account });
    await signIn(account.email, account.password);
    location.assign("/");
  }
  return (
    <Form submitLabel={t("submit")} onSubmit={submit}>
      {needsToken && (
        <TextField name="token" label={t("token")} type="password" autoComplete="off" required />
      )}
      <TextField name="team" label={t("team")} required />
      <AccountFields />
    </Form>
  );
}
