import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./ui/button";
import { FormDialog } from "./ui/dialog";

/** Asks before a key, token or invitation stops working for good. */
export function RevokeButton({ what, onRevoke }: { what: string; onRevoke(): Promise<unknown> }): ReactNode {
  const t = useTranslations("common");
  return (
    <FormDialog
      danger
      trigger={
        <Button small aria-label={t("revokeTitle", { what })}>
          {t("revoke")}
        </Button>
      }
      title={t("revokeTitle", { what })}
      description={t("revokeHint")}
      submitLabel={t("revoke")}
      onSubmit={onRevoke}
    />
  );
}
