import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge, Badges, TONES } from "@/components/ui/badge";
import type { Risk } from "./types";

const GRAVE: Risk["code"][] = ["instructs", "like_quarantined", "replaces_used", "contradicts_trusted"];

const toneOf = ({ code }: Risk): "bad" | "warn" => (GRAVE.includes(code) ? "bad" : "warn");

export function RiskBadges({ risks }: { risks: Risk[] }): ReactNode {
  const t = useTranslations("review.risk");
  return (
    <Badges>
      {risks.map((risk) => (
        <Badge key={risk.code} tone={toneOf(risk)}>
          {t(risk.code)}
        </Badge>
      ))}
    </Badges>
  );
}

export function RiskList({ risks }: { risks: Risk[] }): ReactNode {
  const t = useTranslations("review");
  const common = useTranslations("common");
  function explain(risk: Risk): string {
    if (risk.code === "replaces_used") return t("riskHelp.replaces_used", { uses: risk.uses });
    if (risk.code === "often_rejected") return t("riskHelp.often_rejected", risk);
    // Without a turn, the only sign is the trigger that its writer named.
    if (risk.code === "from_tool" && !risk.turnId)
      return t("riskHelp.byTrigger", { trigger: risk.tool ?? "" });
    if (risk.code === "from_tool") return t("riskHelp.from_tool", { tool: risk.tool ?? "none" });
    return t(`riskHelp.${risk.code}`);
  }
  if (risks.length === 0) return null;
  return (
    <ul aria-label={t("risks")} className="grid gap-1.5">
      {risks.map((risk) => (
        <li key={risk.code} className={clsx("flex gap-2 rounded-md px-3 py-2", TONES[toneOf(risk)])}>
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
          <span className="min-w-0 wrap-anywhere">
            <strong className="font-semibold">{common("sentence", { text: t(`risk.${risk.code}`) })}</strong>{" "}
            {explain(risk)}
          </span>
        </li>
      ))}
    </ul>
  );
}
