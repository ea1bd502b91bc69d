import { ROLES } from "@memwarden/engine/vocabulary";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/fields";
import { useTerm } from "@/i18n/use-term";

export function RoleField({ defaultValue }: { defaultValue: string }): ReactNode {
  const t = useTranslations("members");
  const term = useTerm();
  return (
    <fieldset aria-label={t("role")} className="grid gap-2.5">
      {ROLES.map((role) => (
        <Checkbox
          key={role}
          type="radio"
          name="role"
          value={role}
          label={term("role", role)}
          hint={term("roleHelp", role)}
          defaultChecked={role === defaultValue}
        />
      ))}
    </fieldset>
  );
}
