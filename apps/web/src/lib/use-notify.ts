import { useTranslations } from "next-intl";
import { toast } from "sonner";
import { useServerText } from "@/i18n/use-server-text";
import { isUnreachable } from "./trpc";

export function useErrorText(): (error: { message: string }) => string {
  const t = useTranslations("common");
  const say = useServerText();
  return (error) => (isUnreachable(error) ? t("unreachable") : say(error.message));
}

/** Mutation options that tell the person how a one-click action went. */
export function useNotify(): (done: string) => {
  onSuccess(): void;
  onError(error: { message: string }): void;
} {
  const errorText = useErrorText();
  return (done) => ({
    onSuccess: () => void toast.success(done),
    onError: (error) => void toast.error(errorText(error)),
  });
}
