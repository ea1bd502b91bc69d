"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { FormValues } from "@/lib/form-values";
import { useErrorText } from "@/lib/use-notify";
import { Button } from "./button";
import { Notice } from "./notice";

export interface FormProps {
  submitLabel: string;
  /** What it throws is shown in the form, which keeps what was typed. */
  onSubmit(values: FormValues): Promise<unknown>;
  danger?: boolean;
  /** Beside the submit button. Without it, that button fills the row. */
  secondary?: ReactNode;
  children?: ReactNode;
}

export function Form({ submitLabel, onSubmit, danger, secondary, children }: FormProps): ReactNode {
  const errorText = useErrorText();
  const [error, setError] = useState<Error>();
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await onSubmit(new FormValues(event.currentTarget)).catch(setError);
    setBusy(false);
  }

  // POST, so that a password never lands in the URL if the form is sent before the page's scripts run.
  return (
    <form
      method="post"
      onSubmit={submit}
      onKeyDown={(event) =>
        event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit()
      }
      className="grid gap-3.5"
    >
      {children}
      {error && <Notice tone="bad">{errorText(error)}</Notice>}
      <div className="mt-1 flex justify-end gap-2">
        {secondary}
        <Button
          type="submit"
          variant={danger ? "danger" : "primary"}
          busy={busy}
          className={secondary ? "" : "flex-1"}
        >
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
