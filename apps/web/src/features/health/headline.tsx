import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import { Badge, type Tone } from "@/components/ui/badge";
import { useServerWords } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import type { Finding } from "./finding";

const TONES: Partial<Record<Finding["grounds"]["type"], Tone>> = {
  pin_broken: "bad",
  conflict: "bad",
  reported: "bad",
  disagreement: "warn",
  suspect: "warn",
  anchor: "warn",
};

export function FindingBadge({ finding: { grounds } }: { finding: Finding }): ReactNode {
  return <Badge tone={TONES[grounds.type]}>{useTerm()("finding", grounds.type)}</Badge>;
}

/** What happened, in one sentence. */
export function Headline({ finding: { grounds, memory } }: { finding: Finding }): ReactNode {
  const t = useTranslations("health.headline");
  const words = useServerWords();
  const term = useTerm();
  const agent = (): ReactNode =>
    "agentName" in grounds && <ActorLink id={grounds.agentId} name={grounds.agentName} />;

  switch (grounds.type) {
    case "conflict": {
      const { entity, attribute, claimDerived } = memory;
      // A claim that was read from the text is a lookup key, and no phrase for people.
      return entity && attribute && !claimDerived ? t("twoValues", { entity, attribute }) : t("conflict");
    }
    case "suspect": {
      const { cause, from, to } = grounds;
      if (from && to) return t("changed", { from, to });
      return from && cause === "announced" ? t("dropped", { from }) : t(`cause.${cause}`);
    }
    case "anchor":
      return t.rich(`anchor.${grounds.verdict}`, {
        name: grounds.anchor.name,
        type: words(grounds.anchor.type),
        code: (name) => <code className="font-mono text-[0.92em]">{name}</code>,
      });
    case "reported":
      return t.rich("reported", { verdict: grounds.verdict, agent });
    case "model_changed":
      return t.rich("model_changed", { model: grounds.model, agent });
    default: {
      // A new type of finding shows its name until the catalogue has a headline for it.
      const key = grounds.type as Parameters<typeof t>[0];
      return t.has(key) ? t(key, grounds as never) : term("finding", grounds.type);
    }
  }
}
