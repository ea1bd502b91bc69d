import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import type { FormValues } from "@/lib/form-values";

export function AccountFields(): ReactNode {
  const t = useTranslations("entry");
  return (
    <>
      <TextField name="name" label={t("name")} autoComplete="name" required />
      <TextField name="email" label={t("email")} type="email" autoComplete="email" required />
      <TextField
        name="password"
        label={t("password")}
        hint={t("passwordHint")}
        type="password"
        autoComplete="new-password"
        minLength={10}
        required
      />
    </>
  );
}

export function accountOf(values: FormValues): { name: string; email: string; password: string } {
  return { name: values.text("name"), email: values.text("email"), password: values.text("password") };
}
