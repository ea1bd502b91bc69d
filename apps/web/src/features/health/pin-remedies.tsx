"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { InvestigateLink } from "@/features/investigate/entry-points";
import { RemovePin } from "@/features/investigate/pins/remove-pin";
import type { Finding } from "./finding";
import { useResolve } from "./use-resolve";

/** A broken pin is about a query, so vouching for its memory or editing it would settle nothing. */
export function PinRemedies({ finding: { id, memory, grounds } }: { finding: Finding }): ReactNode {
  const t = useTranslations("health");
  const { resolve, isBusy } = useResolve([id]);
  if (grounds.type !== "pin_broken") return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      <InvestigateLink small from="memory" id={memory.id} />
      <RemovePin id={grounds.pinId} query={grounds.query} />
      <Button
        small
        variant="quiet"
        disabled={isBusy}
        title={t("hint.dismiss")}
        onClick={() => resolve("dismiss")}
      >
        {t("dismiss")}
      </Button>
    </div>
  );
}
