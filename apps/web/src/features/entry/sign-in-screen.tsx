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
import { addressHere, ProviderSignIn } from "./provider-sign-in";
import { useSignInError } from "./use-sign-in-error";

export function SignInScreen({ hasNoTeam, provider }: { hasNoTeam: boolean; provider?: string }): ReactNode {
  const t = useTranslations("entry");
  const explain = useSignInError();

  async function submit(values: FormValues): Promise<void> {
    await signIn(values.text("email"), values.text("password")).catch(explain);
    history.replaceState(null, "", addressHere() + location.hash);
    location.reload();
  }
  return (
    <EntryFrame>
      <PageHeader title={t("signIn")}>{t("signInIntro")}</PageHeader>
      {hasNoTeam && <Notice tone="warn">{t("noTeam")}</Notice>}
      {provider && <ProviderSignIn provider={provider} />}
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
      <details className="text-muted text-xs">
        <summary className="cursor-pointer">{t("lostPassword")}</summary>
        <p className="mt-2">{t("lostPasswordHelp")}</p>
        <code className="mt-1 block text-ink">memwarden reset-password you@example.com</code>
      </details>
    </EntryFrame>
  );
}
