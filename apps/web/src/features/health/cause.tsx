import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Commit } from "@/components/commit";
import { Fact, Facts } from "@/components/ui/facts";
import type { Finding } from "./finding";
import { Marked } from "./marked";
import { Side, Sides } from "./side";

/** The evidence that all the findings of a matter share. */
export function Cause({ finding }: { finding: Finding }): ReactNode {
  const t = useTranslations();
  const { grounds } = finding;
  switch (grounds.type) {
    case "suspect":
      return <Change finding={finding} from={grounds.from} to={grounds.to} />;
    case "anchor":
      return (
        <div className="rounded-md bg-canvas p-3">
          <Facts>
            <Fact label={t("health.renamedTo")}>
              {grounds.to && <code className="figure">{grounds.to}</code>}
            </Fact>
            <Fact label={t("health.repository")}>{grounds.project}</Fact>
            <Fact label={t("memory.commit")}>{grounds.commit && <Commit hash={grounds.commit} />}</Fact>
          </Facts>
        </div>
      );
    default: {
      const why = `health.why.${grounds.type}` as "health.why.removed";
      return t.has(why) && <p className="text-muted">{t(why)}</p>;
    }
  }
}

function Change({
  finding: { counterpart, successor },
  from,
  to,
}: {
  finding: Finding;
  from?: string;
  to?: string;
}): ReactNode {
  const t = useTranslations("health");
  // After an announcement or an edit, one memory is both what changed and what holds now.
  const before = counterpart?.id === successor?.id ? null : counterpart;
  if (!before && !successor) return <p className="text-muted">{t("hiddenCause")}</p>;
  return (
    <Sides>
      {before && (
        <Side heading={t(successor ? "before" : "restedOn")} memory={before}>
          <Marked text={before.text} value={from} as="before" other={successor?.text} />
        </Side>
      )}
      {successor && (
        <Side heading={t("now")} memory={successor}>
          <Marked text={successor.text} value={to} as="after" other={before?.text} />
        </Side>
      )}
    </Sides>
  );
}
