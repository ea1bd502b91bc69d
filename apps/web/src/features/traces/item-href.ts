import { hrefs } from "@/components/links";

/** A turn, a log entry or a saved state leads to its session. */
export function itemHref({
  id,
  source,
  sessionId,
}: {
  id: string;
  source: string;
  sessionId: string | null;
}): string {
  if (sessionId) return hrefs.session(sessionId);
  return source === "log" ? "/sessions/log" : hrefs.memory(id);
}
