import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useTerm } from "@/i18n/use-term";
import type { Session } from "./summary-card";

export function SessionStatus({
  session: { endedAt, handedOverAt, rewriteError },
}: {
  session: Session;
}): ReactNode {
  const term = useTerm();
  if (rewriteError) return <Badge tone="warn">{term("status", "failing")}</Badge>;
  if (!endedAt) return <Badge tone="good">{term("status", "open")}</Badge>;
  return <Badge>{term("status", handedOverAt ? "handed_over" : "ended")}</Badge>;
}
