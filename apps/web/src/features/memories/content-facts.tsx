import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Fact } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import type { Content } from "./types";

/** Rows for a `Facts` list: all that a memory says beside its text. */
export function ContentFacts({ content }: { content: Content }): ReactNode {
  const t = useTranslations("memory");
  const { entity, attribute, value, multiValued, why, howToApply, anchors, expiresAt } = content;
  const name = [entity, attribute].filter(Boolean).join(" › ");
  return (
    <>
      <Fact label={t("claim")}>
        {(name || value) && (
          <code className="figure">{[name, value].filter(Boolean).join(multiValued ? " ∋ " : " = ")}</code>
        )}
      </Fact>
      <Fact label={t("why")}>{why}</Fact>
      <Fact label={t("howToApply")}>{howToApply}</Fact>
      <Fact label={t("anchors")}>
        {anchors.length > 0 && <code className="figure">{anchors.join("\n")}</code>}
      </Fact>
      <Fact label={t("expires")}>{expiresAt && <Time value={expiresAt} as="full" />}</Fact>
    </>
  );
}
