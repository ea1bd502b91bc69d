import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Key } from "@/components/ui/button";

const KEYS = {
  move: "jk",
  member: "↑↓",
  approve: "a",
  edit: "e",
  reject: "r",
  takeOut: "x",
};

export function KeyLegend({ actions }: { actions: (keyof typeof KEYS)[] }): ReactNode {
  const t = useTranslations("review.keys");
  return (
    <p className="flex flex-wrap gap-x-3 text-[13px] text-muted max-md:hidden">
      {actions.map((action) => (
        <span key={action} className="flex items-center gap-1">
          {[...KEYS[action]].map((letter) => (
            <Key key={letter}>{letter}</Key>
          ))}
          {t(action)}
        </span>
      ))}
    </p>
  );
}
