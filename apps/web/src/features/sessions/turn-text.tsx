import type { ReactNode } from "react";
import { LongText } from "@/components/ui/long-text";
import { useTerm } from "@/i18n/use-term";

export function TurnText({
  turn: { role, speaker, text },
}: {
  turn: { role: string; speaker: string | null; text: string };
}): ReactNode {
  const term = useTerm();
  return (
    <>
      <p className="font-medium text-muted text-xs">
        {[speaker, term("turnRole", role)].filter(Boolean).join(" · ")}
      </p>
      <LongText text={text} className={role === "tool" ? "mt-0.5 font-mono text-xs leading-5" : undefined} />
    </>
  );
}
