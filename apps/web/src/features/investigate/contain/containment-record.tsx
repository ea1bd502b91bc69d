"use client";

import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { TextLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import { type Containment, investigationHref } from "../types";
import { Effects } from "./effects";

interface ContainmentRecordProps {
  containment: Containment;
  /** Among the whole team's, it is folded, and leads to its investigation. */
  isListed?: boolean;
}

export function ContainmentRecord({ containment, isListed }: ContainmentRecordProps): ReactNode {
  const t = useTranslations("investigate.containments");
  const errorText = useErrorText();
  const undo = useMutation(
    useTRPC().containments.undo.mutationOptions({
      onSuccess: (result) => toast[result.kept > 0 ? "warning" : "success"](t("undoResult", result)),
      onError: (error) => toast.error(errorText(error)),
    }),
  );
  const { id, action, changed, frozen, reason, by, createdAt, undoneAt, investigationId } = containment;
  return (
    <article className="grid grid-cols-1 gap-2">
      <header className="flex items-start justify-between gap-3">
        <div className="grid min-w-0 gap-1">
          <h3 className="font-medium wrap-anywhere">
            {t(`did.${action}`, { count: changed, name: frozen ?? "" })}
          </h3>
          <Meta>
            {by && <span>{by}</span>}
            <Time value={createdAt} />
            {reason && <span className="wrap-anywhere">{t("reason", { reason })}</span>}
            {isListed && investigationId && (
              <span>
                <TextLink href={investigationHref(investigationId)}>{t("investigation")}</TextLink>
              </span>
            )}
          </Meta>
        </div>
        {undoneAt ? (
          <Badge>{t.rich("undone", { time: () => <Time value={undoneAt} /> })}</Badge>
        ) : (
          <Button icon={Undo2} busy={undo.isPending || undo.isSuccess} onClick={() => undo.mutate({ id })}>
            {t("undo")}
          </Button>
        )}
      </header>
      {isListed || undoneAt ? (
        <details>
          <summary className="text-[13px] text-muted hover:text-ink">{t("effects")}</summary>
          <div className="mt-2">
            <Effects containment={containment} />
          </div>
        </details>
      ) : (
        <Effects containment={containment} />
      )}
    </article>
  );
}
