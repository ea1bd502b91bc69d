import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextLink } from "@/components/links";
import { Loaded, type Query } from "@/components/ui/states";
import type { Memory } from "@/features/memories/types";
import type { Exposure } from "../types";
import { SpreadGraph } from "./spread-graph";
import { SpreadTabs } from "./spread-tabs";
import { StepCard } from "./step-card";

interface SpreadStepProps {
  memory: Memory;
  exposure: Query<Exposure>;
  /** Where the wrong answer was given. */
  sessionId: string | null;
}

export function SpreadStep({ memory, exposure, sessionId }: SpreadStepProps): ReactNode {
  const t = useTranslations("memory");
  return (
    <StepCard
      flush
      step="spread"
      actions={<TextLink href={`/traces?memoryId=${memory.id}`}>{t("allTraces")}</TextLink>}
    >
      <Loaded query={exposure}>
        {(exposure) => (
          <>
            <SpreadGraph {...{ memory, exposure, sessionId }} />
            <SpreadTabs memoryId={memory.id} exposure={exposure} />
          </>
        )}
      </Loaded>
    </StepCard>
  );
}
