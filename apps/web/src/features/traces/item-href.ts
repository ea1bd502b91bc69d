import { hrefs } from "@/components/links";

/** A turn or a saved state leads to its session. */
export function itemHref({ id, sessionId }: { id: string; sessionId: string | null }): string {
  return sessionId ? hrefs.session(sessionId) : hrefs.memory(id);
}
