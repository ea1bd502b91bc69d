"use client";

import { Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { toast } from "sonner";
import { Button } from "./button";

export function CodeBlock({ label, children }: { label: string; children: string }): ReactNode {
  const t = useTranslations("common");
  const code = useRef<HTMLPreElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(children);
      toast.success(t("copied"));
    } catch {
      // Without HTTPS there is no clipboard, so the text is selected for the person to copy.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      toast.info(t("copyByHand"));
    }
  }
  return (
    <figure
      aria-label={label}
      className="flex items-start gap-2 rounded-md border bg-canvas py-1.5 pr-1.5 pl-3"
    >
      <pre ref={code} className="prose-text min-w-0 flex-1 py-1 font-mono text-xs leading-5">
        {children}
      </pre>
      <Button small variant="quiet" icon={Copy} aria-label={t("copy", { what: label })} onClick={copy} />
    </figure>
  );
}
