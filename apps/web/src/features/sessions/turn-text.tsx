"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTerm } from "@/i18n/use-term";

const SHOWN_LENGTH = 600;

export function TurnText({
  turn: { role, speaker, text },
}: {
  turn: { role: string; speaker: string | null; text: string };
}): ReactNode {
  const t = useTranslations("sessions");
  const term = useTerm();
  const [isWhole, setWhole] = useState(text.length <= SHOWN_LENGTH);
  return (
    <>
      <p className="font-medium text-muted text-xs">
        {[speaker, term("turnRole", role)].filter(Boolean).join(" · ")}
      </p>
      <p className={role === "tool" ? "prose-text mt-0.5 font-mono text-xs leading-5" : "prose-text"}>
        {isWhole ? text : `${text.slice(0, SHOWN_LENGTH)}… `}
        {!isWhole && (
          <button type="button" className="link font-sans" onClick={() => setWhole(true)}>
            {t("showAll", { count: text.length })}
          </button>
        )}
      </p>
    </>
  );
}
