import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { Card } from "@/components/ui/card";

export const STEPS = ["find", "source", "spread", "contain", "prove", "retract"] as const;
export type StepName = (typeof STEPS)[number];

export function StepNumber({ step }: { step: StepName }): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-grid size-5 shrink-0 place-items-center rounded-full bg-accent/10 font-semibold text-accent text-xs"
    >
      {STEPS.indexOf(step) + 1}
    </span>
  );
}

export function StepCard({ step, ...card }: { step: StepName } & ComponentProps<typeof Card>): ReactNode {
  const t = useTranslations("investigate");
  const title = (
    <span className="flex items-center gap-2 text-base">
      <StepNumber step={step} />
      {t(`${step}.title`)}
    </span>
  );
  return (
    <div id={step} tabIndex={-1} className="scroll-mt-4 outline-none lg:scroll-mt-22">
      <Card title={title} hint={t(`${step}.hint`)} {...card} />
    </div>
  );
}
