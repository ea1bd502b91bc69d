import { useTranslations } from "next-intl";
import { SignInError } from "@/lib/auth-client";

/** For `catch`: throws a failed sign-in again, in the reader's words. */
export function useSignInError(): (error: unknown) => never {
  const t = useTranslations();
  return (error) => {
    if (!(error instanceof SignInError)) throw error;
    const minutes = Math.ceil(error.retryAfterSeconds / 60);
    const words: Record<number, string> = {
      0: t("common.unreachable"),
      401: t("entry.wrongPassword"),
      429: t("entry.throttled", { minutes }),
    };
    throw new Error(words[error.status] ?? error.message);
  };
}
