import { WRITE_OUTCOMES } from "@memwarden/engine/vocabulary";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReasonBadge } from "@/components/badges";
import { Badge, Badges, type Tone } from "@/components/ui/badge";
import { Count } from "@/components/ui/count";
import { useCue } from "@/i18n/use-cue";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import type { Import } from "./types";

const TONES: Record<string, Tone> = { stored: "good", pending: "info", session_only: "warn", refused: "bad" };
const STATUS_TONES: Record<Import["status"], Tone> = {
  running: "info",
  interrupted: "warn",
  done: "good",
  undone: "neutral",
};
/** The outcome says as much. */
const ROUTINE = ["needs_approval", "permanent", "duplicate"];
/** Only the server's own sentence says what to do about these. */
const SPELT_OUT = ["not_placed", "no_agent"];

export function ImportStatus({ status }: Pick<Import, "status">): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{useTranslations("imports.status")(status)}</Badge>;
}

export function OutcomeBadge({ outcome, count }: { outcome: string; count?: number }): ReactNode {
  return (
    <Badge tone={TONES[outcome]}>
      {useTerm()("importOutcome", outcome)}
      {count !== undefined && (
        <>
          {" "}
          <Count value={count} />
        </>
      )}
    </Badge>
  );
}

export function OutcomeCounts({ counts }: { counts: Partial<Record<string, number>> }): ReactNode {
  return (
    <Badges>
      {WRITE_OUTCOMES.filter((outcome) => counts[outcome]).map((outcome) => (
        <OutcomeBadge key={outcome} outcome={outcome} count={counts[outcome]} />
      ))}
    </Badges>
  );
}

export function Reasons({
  reasons,
}: {
  reasons: { code: string; message: string; cue?: string }[];
}): ReactNode {
  const cueOf = useCue();
  const say = useServerText();
  const term = useTerm();
  return reasons
    .filter(({ code }) => !ROUTINE.includes(code))
    .map(({ code, message, cue }) => {
      const isKnown = term("reason", code) !== code;
      return (
        <p key={code} className="text-[13px] text-muted wrap-anywhere">
          {isKnown && <ReasonBadge code={code} />}{" "}
          {isKnown && !SPELT_OUT.includes(code) ? term("reasonHelp", code) : say(message)}{" "}
          {cue && <q className="text-ink">{cueOf({ code, cue })}</q>}
        </p>
      );
    });
}
