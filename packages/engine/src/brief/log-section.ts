import { type Scope, servedIn } from "../access/scope";
import type { AgentContext } from "../context";
import { logLine } from "../prompt/lines";
import { addDays, startOfDay } from "../time";
import { servedItem } from "../traces/traced";
import type { BriefSection } from "./layout";

const MAX_ENTRIES = 12;

/** Today's and yesterday's log, latest first. What was derived from the session being resumed would only repeat it. */
export async function logSection(
  { db, actor, now }: AgentContext,
  scope: Scope,
  { timeZone, resumedId }: { timeZone: string; resumedId: string | undefined },
): Promise<BriefSection> {
  const where = {
    agentId: actor.id,
    ...servedIn(scope),
    at: { gte: addDays(startOfDay(now(), timeZone), -1) },
    ...(resumedId && { OR: [{ isDerived: false }, { sessionId: { not: resumedId } }] }),
  };
  const entries = await db.logEntry.findMany({
    where,
    orderBy: [{ at: "desc" }, { id: "desc" }],
    take: MAX_ENTRIES,
  });
  return {
    name: "log",
    heading: "## Log of today and yesterday",
    entries: entries.map((entry) => ({ item: servedItem("log", entry), lines: logLine(entry) })),
    beyond: entries.length < MAX_ENTRIES ? 0 : (await db.logEntry.count({ where })) - MAX_ENTRIES,
  };
}
