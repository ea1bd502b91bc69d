"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import type { FormValues } from "@/lib/form-values";
import { useTRPC, useTRPCClient } from "@/lib/trpc";
import type { Containment, ContainRequest } from "../types";
import { Effects } from "./effects";

interface PreviewedFormProps {
  requestOf(values: FormValues): ContainRequest;
  onDone?(): void;
  children: ReactNode;
}

/** The only way to a containment: the form leads to a preview, and the preview carries out the very request that it shows. */
export function PreviewedForm({ requestOf, onDone, children }: PreviewedFormProps): ReactNode {
  const t = useTranslations();
  const client = useTRPCClient();
  const deed = useMutation(useTRPC().containments.carryOut.mutationOptions());
  const form = useRef<HTMLDivElement>(null);
  const isDone = useRef(false);
  const [preview, setPreview] = useState<{ request: ContainRequest; outcome: Containment }>();

  async function showPreview(values: FormValues): Promise<void> {
    const request = requestOf(values);
    isDone.current = false;
    setPreview({ request, outcome: await client.containments.preview.mutate(request) });
  }
  async function carryOut(request: ContainRequest): Promise<void> {
    await deed.mutateAsync(request);
    isDone.current = true;
    setPreview(undefined);
    toast.success(t("investigate.preview.done"));
  }
  function returnFocus(event: Event): void {
    event.preventDefault();
    if (isDone.current && onDone) onDone();
    else form.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  const back = (
    <Dialog.Close asChild>
      <Button className="justify-self-end">{t("investigate.preview.back")}</Button>
    </Dialog.Close>
  );
  return (
    <div ref={form}>
      <Form submitLabel={t("investigate.preview.open")} onSubmit={showPreview} secondary={<span />}>
        {children}
      </Form>
      {preview && (
        <Dialog.Root open onOpenChange={() => setPreview(undefined)}>
          <Dialog.Portal>
            <Dialog.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-black/50 p-4">
              <Dialog.Content
                onCloseAutoFocus={returnFocus}
                className="grid w-full min-w-0 max-w-2xl grid-cols-1 gap-4 rounded-xl border bg-surface p-5 shadow-xl outline-none"
              >
                <div>
                  <Dialog.Title className="font-semibold text-base">
                    {t("investigate.preview.title")}
                  </Dialog.Title>
                  <Dialog.Description className="mt-1 text-muted">
                    {t("investigate.preview.hint")}
                  </Dialog.Description>
                </div>
                <Effects containment={preview.outcome} isPreview />
                {isIdle(preview.outcome) ? (
                  back
                ) : (
                  <Form
                    submitLabel={t(`investigate.preview.submit.${preview.outcome.action}`, {
                      count: preview.outcome.changed,
                    })}
                    onSubmit={() => carryOut(preview.request)}
                    secondary={back}
                  />
                )}
              </Dialog.Content>
            </Dialog.Overlay>
          </Dialog.Portal>
        </Dialog.Root>
      )}
    </div>
  );
}

function isIdle({ changed, frozen }: Containment): boolean {
  return changed === 0 && !frozen;
}

export function ReasonField(): ReactNode {
  const t = useTranslations("investigate.contain");
  return <TextField name="reason" label={t("reason")} hint={t("reasonHint")} maxLength={500} />;
}
