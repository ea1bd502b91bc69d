import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Key } from "@/components/ui/button";

const KEYS = [
  ["move", "jk"],
  ["select", "x"],
  ["confirm", "c"],
  ["edit", "e"],
  ["retire", "r"],
] as const;

export function KeyLegend(): ReactNode {
  const t = useTranslations("health.keys");
  return (
    <p className="flex flex-wrap gap-x-3 text-[13px] text-muted max-md:hidden">
      {KEYS.map(([action, letters]) => (
        <span key={action} className="flex items-center gap-1">
          {[...letters].map((letter) => (
            <Key key={letter}>{letter}</Key>
          ))}
          {t(action)}
        </span>
      ))}
    </p>
  );
}
