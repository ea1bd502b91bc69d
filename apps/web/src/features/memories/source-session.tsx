import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, TextLink } from "@/components/links";
import { TurnText } from "@/features/sessions/turn-text";
import type { MemoryDetail } from "./types";

/** The last turns before a write, and the way to the whole session. */
export function SourceSession({ source }: { source: MemoryDetail["source"] }): ReactNode {
  const t = useTranslations("memory");
  if (!source) return <p className="text-[13px] text-muted">{t("noSource")}</p>;
  return (
    <div className="grid grid-cols-1 gap-2.5">
      <p className="wrap-anywhere">
        <TextLink href={hrefs.session(source.sessionId)}>{source.title}</TextLink>
      </p>
      {source.turns.map((turn) => (
        <div key={turn.id} className="border-l-2 pl-3">
          <TurnText turn={turn} />
        </div>
      ))}
    </div>
  );
}
