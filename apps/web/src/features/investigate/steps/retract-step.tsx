import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Loaded, type Query } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import type { Containment, Exposure } from "../types";
import { StepCard } from "./step-card";

interface RetractStepProps {
  containments: Containment[];
  exposure: Query<Exposure>;
  isContained: boolean;
}

export function RetractStep({ containments, exposure, isContained }: RetractStepProps): ReactNode {
  const t = useTranslations("investigate.retract");
  const told = containments.flatMap(({ id, told }) =>
    told.map((session) => ({ ...session, key: id + session.id })),
  );
  if (told.length === 0)
    return (
      <StepCard step="retract">
        <Loaded query={exposure}>
          {({ sessions }) => {
            const count = sessions.filter((session) => session.live).length;
            return <p className="text-muted">{t(isContained ? "nobody" : "waiting", { count })}</p>;
          }}
        </Loaded>
      </StepCard>
    );
  return (
    <StepCard flush step="retract">
      <ul className="max-h-96 divide-y overflow-y-auto">
        {told.map(({ key, id, name, agentName, toldAt }) => (
          <li key={key} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5 wrap-anywhere">
            <TextLink href={hrefs.session(id)}>{name}</TextLink>
            <span className="mr-auto text-muted">{agentName}</span>
            <Badge tone={toldAt ? "good" : "info"}>
              {toldAt ? t.rich("told", { time: () => <Time value={toldAt} /> }) : t("next")}
            </Badge>
          </li>
        ))}
      </ul>
    </StepCard>
  );
}
