import type { Prisma } from "@memwarden/db";
import type { Context } from "../context";
import { addDays } from "../time";

const HEALTH_DAYS = 7;

export const agentRecord = {
  owner: { select: { id: true, name: true } },
  store: { select: { id: true } },
  keys: { omit: { hash: true }, orderBy: { id: "asc" } },
} satisfies Prisma.AgentInclude;
export type AgentRecord = Prisma.AgentGetPayload<{ include: typeof agentRecord }>;

/** What shows a silently broken hook or tool. The counts cover the last week. */
interface KeyHealth {
  lastRecallAt: Date | null;
  writes: number;
  refused: number;
  /** Its hooks recall, but no turns have arrived since a day before that. */
  uploadsLag: boolean;
}

export interface AgentView extends Omit<AgentRecord, "keys"> {
  keys: (AgentRecord["keys"][number] & KeyHealth)[];
}

export async function agentViews({ db, actor, now }: Context, agents: AgentRecord[]): Promise<AgentView[]> {
  const keyIds = agents.flatMap((agent) => agent.keys.map((key) => key.id));
  const since = addDays(now(), -HEALTH_DAYS);
  const rows = await db.$queryRaw<(KeyHealth & { id: string })[]>`
    SELECT key.id, coalesce(writes, 0) AS writes, coalesce(refused, 0) AS refused,
      (SELECT max("createdAt") FROM trace WHERE "keyId" = key.id AND door IN ('recall', 'brief')) AS "lastRecallAt",
      (SELECT count(*) FROM (
        SELECT FROM trace WHERE "keyId" = key.id AND trigger = 'hook:UserPromptSubmit'
          AND "createdAt" > greatest(${since}, key."lastUploadAt" + interval '1 day') LIMIT 3
      ) AS prompts) = 3 AS "uploadsLag"
    FROM agent_key key LEFT JOIN (
      SELECT "keyId", count(*)::int AS writes, count(*) FILTER (WHERE action = 'write.refused')::int AS refused
      FROM audit_event WHERE "teamId" = ${actor.teamId} AND "createdAt" > ${since} AND action LIKE 'write.%'
      GROUP BY "keyId"
    ) AS written ON "keyId" = key.id
    WHERE key.id = ANY(${keyIds})`;
  return agents.map((agent) => ({
    ...agent,
    keys: agent.keys.flatMap((key) =>
      rows.filter((row) => row.id === key.id).map((health) => ({ ...key, ...health })),
    ),
  }));
}
