import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Loaded, type Query } from "@/components/ui/states";
import type { Memory } from "@/features/memories/types";
import { ContainmentRecord } from "../contain/containment-record";
import { WiderActions } from "../contain/wider-actions";
import { WithdrawForm } from "../contain/withdraw-form";
import { type Exposure, type Investigation, inForce } from "../types";
import { StepCard } from "./step-card";

interface ContainStepProps {
  investigation: Investigation;
  memory: Memory;
  exposure: Query<Exposure>;
}

export function ContainStep({
  investigation: { id, containments },
  memory,
  exposure,
}: ContainStepProps): ReactNode {
  const t = useTranslations("investigate");
  const isGone = memory.status === "quarantined" || memory.status === "erased";
  return (
    <StepCard flush step="contain">
      <div className="divide-y *:p-4">
        {!isGone && (
          <div>
            <Loaded query={exposure}>
              {(exposure) => <WithdrawForm key={memory.id} {...{ memory, exposure }} investigationId={id} />}
            </Loaded>
          </div>
        )}
        {isGone && inForce(containments).length === 0 && (
          <div>
            <Notice>{t("contain.elsewhere")}</Notice>
          </div>
        )}
        {containments.map((containment) => (
          <ContainmentRecord key={containment.id} containment={containment} />
        ))}
        <details>
          <summary className="text-muted hover:text-ink">{t("contain.wider")}</summary>
          <div className="mt-3">
            <WiderActions key={memory.id} investigationId={id} memory={memory} />
          </div>
        </details>
      </div>
    </StepCard>
  );
}
