"use client";

import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { FormValues } from "@/lib/form-values";
import { type Outputs, useTRPC } from "@/lib/trpc";

export type Webhook = NonNullable<Outputs["webhook"]["get"]>;

export function WebhookDialog({ webhook }: { webhook: Webhook | null }): ReactNode {
  const t = useTranslations();
  const saving = useMutation(useTRPC().webhook.set.mutationOptions());
  const title = t(webhook ? "notifications.edit" : "notifications.add");

  async function submit(values: FormValues): Promise<ReactNode> {
    const { secret } = await saving.mutateAsync({
      url: values.optional("url"),
      digestMinutes: values.number("minutes") ?? undefined,
    });
    return secret && <Secret secret={secret} />;
  }
  return (
    <FormDialog
      trigger={
        <Button variant={webhook ? "plain" : "primary"} icon={webhook ? undefined : Plus}>
          {title}
        </Button>
      }
      title={t("notifications.webhook")}
      submitLabel={t("common.save")}
      onSubmit={submit}
    >
      <TextField
        name="url"
        type="url"
        label={t("notifications.address")}
        hint={t(webhook ? "notifications.keepAddress" : "notifications.addressHint")}
        placeholder={webhook?.address ?? t("notifications.addressExample")}
        autoComplete="off"
        maxLength={2_000}
        required={!webhook}
      />
      <TextField
        name="minutes"
        type="number"
        label={t("notifications.minutes")}
        min={1}
        max={10_080}
        defaultValue={webhook?.digestMinutes ?? 15}
        required
      />
    </FormDialog>
  );
}

export function RotateDialog(): ReactNode {
  const t = useTranslations("notifications");
  const rotation = useMutation(useTRPC().webhook.rotateSecret.mutationOptions());
  return (
    <FormDialog
      trigger={<Button>{t("rotate")}</Button>}
      title={t("rotate")}
      description={t("rotateHint")}
      submitLabel={t("rotate")}
      onSubmit={async () => <Secret secret={(await rotation.mutateAsync()).secret} />}
    />
  );
}

export function RemoveDialog(): ReactNode {
  const t = useTranslations();
  const removal = useMutation(useTRPC().webhook.remove.mutationOptions());
  return (
    <FormDialog
      trigger={<Button variant="danger">{t("common.remove")}</Button>}
      title={t("notifications.remove")}
      description={t("notifications.removeHint")}
      submitLabel={t("common.remove")}
      danger
      onSubmit={() => removal.mutateAsync()}
    />
  );
}

function Secret({ secret }: { secret: string }): ReactNode {
  const t = useTranslations("notifications");
  return (
    <>
      <Notice tone="warn">{t("secretOnce")}</Notice>
      <CodeBlock label={t("secret")}>{secret}</CodeBlock>
    </>
  );
}
