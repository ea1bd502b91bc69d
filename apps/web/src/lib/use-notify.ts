import { useTranslations } from "next-intl";
import { toast } from "sonner";
import { isUnreachable } from "./trpc";

export function useErrorText(): (error: { message: string }) => string {
  const t = useTranslations("common");
  return (error) => (isUnreachable(error) ? t("unreachable") : error.message);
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
