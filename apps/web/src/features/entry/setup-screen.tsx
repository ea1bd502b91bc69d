"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { signIn } from "@/lib/auth-client";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { AccountFields, accountOf } from "./account-fields";
import { EntryFrame } from "./entry-frame";

interface SetupProps {
  /** The token that is needed, if any. */
  token: "initial" | "printed" | undefined;
}

export function SetupScreen({ token }: SetupProps): ReactNode {
  const t = useTranslations("entry.setup");
  return (
    <EntryFrame>
      <PageHeader title={t("title")}>{t(token === "initial" ? "claimIntro" : "intro")}</PageHeader>
      <SetupForm token={token} />
    </EntryFrame>
  );
}

/** The printed link has the token in its fragment, which only the browser sees. */
function PrintedTokenField(): ReactNode {
  const t = useTranslations("entry.setup");
  const [token, setToken] = useState("");
  useEffect(() => {
    const read = (): void =>
      setToken((typed) => new URLSearchParams(location.hash.slice(1)).get("token") ?? typed);
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return (
    <TextField
      name="token"
      label={t("printedToken")}
      hint={t("printedTokenHint")}
      value={token}
      onChange={(event) => setToken(event.target.value)}
      autoComplete="off"
      spellCheck={false}
      required
    />
  );
}

function SetupForm({ token }: SetupProps): ReactNode {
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
      {token === "printed" && <PrintedTokenField />}
      {token === "initial" && (
        <TextField name="token" label={t("token")} type="password" autoComplete="off" required />
      )}
      <TextField name="team" label={t("team")} required />
      <AccountFields />
    </Form>
  );
}
