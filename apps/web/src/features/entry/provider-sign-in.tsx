import type { OidcProblem } from "@memwarden/api";
import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { signInAtProvider } from "@/lib/auth-client";
import { useSignInError } from "./use-sign-in-error";

const PROBLEMS: OidcProblem[] = [
  "unverified",
  "not_invited",
  "invitation_gone",
  "other_identity",
  "password_first",
  "expired",
  "denied",
  "provider_failed",
];

/** This page's address, without the outcome of an earlier try at the provider. */
export function addressHere(): string {
  const url = new URL(location.href);
  url.searchParams.delete("signIn");
  return url.pathname + url.search;
}

/** The button that leads to the provider, and why the last try there failed. A form follows it. */
export function ProviderSignIn({
  provider,
  invitation,
}: {
  provider: string;
  invitation?: string;
}): ReactNode {
  const t = useTranslations("entry.provider");
  const explain = useSignInError();
  const start = useMutation({ mutationFn: () => signInAtProvider(addressHere(), invitation).catch(explain) });
  const outcome = useSearchParams().get("signIn");
  const problem = PROBLEMS.find((code) => code === outcome);
  const failure = start.isIdle ? problem && t(`problem.${problem}`, { provider }) : start.error?.message;
  return (
    <div className="grid grid-cols-1 gap-3.5">
      {failure && <Notice tone="bad">{failure}</Notice>}
      <Button icon={KeyRound} busy={start.isPending} onClick={() => start.mutate()}>
        <span className="truncate">{t("continue", { provider })}</span>
      </Button>
      <p className="flex items-center gap-3 text-muted text-xs before:flex-1 before:border-t after:flex-1 after:border-t">
        {t("or")}
      </p>
    </div>
  );
}
