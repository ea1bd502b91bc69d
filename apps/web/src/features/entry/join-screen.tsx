"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { useTerm } from "@/i18n/use-term";
import { signIn } from "@/lib/auth-client";
import type { FormValues } from "@/lib/form-values";
import { openTeam } from "@/lib/team-cookie";
import { useTRPC } from "@/lib/trpc";
import { AccountFields, accountOf } from "./account-fields";
import { EntryFrame } from "./entry-frame";
import { ProviderSignIn } from "./provider-sign-in";

interface JoinProps {
  token: string;
  isSignedIn: boolean;
  provider: string | undefined;
}

export function JoinScreen(props: JoinProps): ReactNode {
  return (
    <EntryFrame>
      <Invitation {...props} />
    </EntryFrame>
  );
}

function Invitation({ token, isSignedIn, provider }: JoinProps): ReactNode {
  const t = useTranslations("entry.join");
  const term = useTerm();
  const trpc = useTRPC();
  // Read once: joining uses the invitation up, and the form must not turn into an error meanwhile.
  const invitation = useQuery(trpc.onboarding.invitation.queryOptions({ token }, { staleTime: "static" }));
  const join = useMutation(trpc.onboarding.join.mutationOptions());

  async function submit(values: FormValues): Promise<void> {
    const account = isSignedIn ? undefined : accountOf(values);
    const { teamId } = await join.mutateAsync({ token, account });
    if (account) await signIn(account.email, account.password);
    openTeam(teamId);
  }
  return (
    <Loaded query={invitation}>
      {({ team, role }) => (
        <>
          <PageHeader title={t("title", { team: team.name })}>
            {t("intro", { role: term("role", role), meaning: term("roleHelp", role) })}
          </PageHeader>
          {provider && !isSignedIn && <ProviderSignIn provider={provider} invitation={token} />}
          <Form submitLabel={t("submit")} onSubmit={submit}>
            {!isSignedIn && <AccountFields />}
          </Form>
        </>
      )}
    </Loaded>
  );
}
