import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { useTerm } from "@/i18n/use-term";
import type { Session } from "./summary-card";

const TONES: Record<string, Tone> = { failing: "warn", open: "good" };

export function statusOf({ endedAt, handedOverAt, rewriteError }: Session): string {
  if (rewriteError) return "failing";
  if (!endedAt) return "open";
  return handedOverAt ? "handed_over" : "ended";
}

export function SessionStatus({ session }: { session: Session }): ReactNode {
  const status = statusOf(session);
  return <Badge tone={TONES[status]}>{useTerm()("status", status)}</Badge>;
}
