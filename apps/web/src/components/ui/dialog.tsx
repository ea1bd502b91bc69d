"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Dialog as Radix } from "radix-ui";
import { isValidElement, type ReactElement, type ReactNode, useState } from "react";
import type { FormValues } from "@/lib/form-values";
import { Button } from "./button";
import { Form, type FormProps } from "./form";

interface FormDialogProps extends Omit<FormProps, "onSubmit" | "secondary"> {
  /** Without one, as when a menu opens it, it is open from the start and `onClosed` must move the focus. */
  trigger?: ReactElement;
  onClosed?(): void;
  title: string;
  description?: string;
  wide?: boolean;
  /** The dialog closes, unless this answers with an element to show in the form's place, such as a new key. */
  onSubmit(values: FormValues): Promise<unknown>;
}

export function FormDialog({
  trigger,
  onClosed,
  title,
  description,
  wide,
  onSubmit,
  ...form
}: FormDialogProps): ReactNode {
  const t = useTranslations("common");
  const [isOpen, setOpen] = useState(!trigger);
  const [result, setResult] = useState<ReactElement>();

  async function submit(values: FormValues): Promise<void> {
    const answer = await onSubmit(values);
    if (isValidElement(answer)) setResult(answer);
    else setOpen(false);
  }
  const close = (label: string): ReactNode => (
    <Radix.Close asChild>
      <Button className="justify-self-end">{label}</Button>
    </Radix.Close>
  );

  return (
    <Radix.Root
      open={isOpen}
      onOpenChange={(open) => {
        setOpen(open);
        setResult(undefined);
      }}
    >
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-black/50 p-4">
          <Radix.Content
            // A stray click must not throw away what was typed, or a key that is shown once.
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={onClosed}
            {...(!description && { "aria-describedby": undefined })}
            className={clsx(
              "w-full min-w-0 rounded-xl border bg-surface p-5 shadow-xl outline-none",
              wide ? "max-w-2xl" : "max-w-md",
            )}
          >
            <Radix.Title className="font-semibold text-base wrap-anywhere">{title}</Radix.Title>
            {description && !result && (
              <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>
            )}
            <div className="mt-4 grid grid-cols-1 gap-4">
              {result ?? <Form {...form} onSubmit={submit} secondary={close(t("cancel"))} />}
              {result && close(t("done"))}
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
