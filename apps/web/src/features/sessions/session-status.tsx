import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useTerm } from "@/i18n/use-term";

export function SessionStatus({ endedAt }: { endedAt: string | null }): ReactNode {
  return <Badge tone={endedAt ? "neutral" : "good"}>{useTerm()("status", endedAt ? "ended" : "open")}</Badge>;
}
