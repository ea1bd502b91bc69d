"use client";

import { Check, CheckCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Finding } from "./finding";
import { Marked } from "./marked";
import { Side, Sides } from "./side";
import { useResolve } from "./use-resolve";

/** Two memories that contradict each other, or may, and the choice between them. */
export function Dispute({ finding }: { finding: Finding }): ReactNode {
  const t = useTranslations("health");
  const { resolve, isBusy } = useResolve([finding.id]);
  const { grounds, memory, counterpart, mayDecide } = finding;
  if (!counterpart) return <p className="text-muted">{t("hiddenSide")}</p>;

  const isDoubtful = grounds.type === "disagreement";
  const { from, to } = isDoubtful ? grounds : { from: counterpart.value, to: memory.value };
  const keep = (decision: "keep" | "keepOther"): ReactNode =>
    mayDecide && (
      <Button small icon={Check} disabled={isBusy} onClick={() => resolve(decision)}>
        {t("keep")}
      </Button>
    );
  return (
    <>
      <Sides>
        <Side heading={t(isDoubtful ? "earlier" : "served")} memory={counterpart} action={keep("keepOther")}>
          <Marked text={counterpart.text} value={from} as="doubt" />
        </Side>
        <Side heading={t(isDoubtful ? "later" : "held")} memory={memory} action={keep("keep")}>
          <Marked text={memory.text} value={to} as="doubt" />
        </Side>
      </Sides>
      {isDoubtful && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-[13px] text-muted">{t("bothServed")}</p>
          {mayDecide && (
            <Button small icon={CheckCheck} disabled={isBusy} onClick={() => resolve("keepBoth")}>
              {t("keepBoth")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
