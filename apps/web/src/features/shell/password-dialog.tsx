import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { useSignInError } from "@/features/entry/use-sign-in-error";
import { changePassword } from "@/lib/auth-client";
import type { FormValues } from "@/lib/form-values";

export function PasswordDialog({ onClosed }: { onClosed(): void }): ReactNode {
  const t = useTranslations();
  const explain = useSignInError();

  async function submit(values: FormValues): Promise<void> {
    if (values.text("new") !== values.text("again")) throw new Error(t("shell.password.differ"));
    await changePassword(values.text("current"), values.text("new")).catch(explain);
    toast.success(t("shell.password.changed"));
  }
  const field = { type: "password", autoComplete: "new-password", required: true };
  return (
    <FormDialog
      title={t("shell.password.change")}
      description={t("shell.password.intro")}
      submitLabel={t("shell.password.change")}
      onSubmit={submit}
      onClosed={onClosed}
    >
      <TextField
        {...field}
        name="current"
        label={t("shell.password.current")}
        autoComplete="current-password"
      />
      <TextField
        {...field}
        name="new"
        label={t("shell.password.new")}
        hint={t("entry.passwordHint")}
        minLength={10}
      />
      <TextField {...field} name="again" label={t("shell.password.again")} />
    </FormDialog>
  );
}
