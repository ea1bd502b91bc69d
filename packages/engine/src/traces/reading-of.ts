import type { Trace } from "@memwarden/db";

/** Whether a trace is of a recall or a brief, whatever door it came through. Verifying makes both. */
export function readingOf({ door, query }: Pick<Trace, "door" | "query">): "recall" | "brief" | undefined {
  if (door === "verify") return query ? "recall" : "brief";
  if (door === "recall" || door === "playground") return "recall";
  return door === "brief" ? door : undefined;
}
