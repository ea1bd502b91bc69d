import { shareFoundIn } from "@memwarden/language/text/overlap";
import type { PersonContext } from "../context";
import type { ProposalRecord } from "../proposals/proposal-record";

/** How many turns before a write are read, and how much of each. */
const TURNS = 12;
const CHARACTERS = 8_000;
/** This share of its words must be in a tool's output, and a clearly smaller one in what the user said. */
const SHARE = 0.5;
const MARGIN = 0.2;
const NAMES_A_TOOL = /(?:^|[^a-z])(?:web|fetch|brows|scrap|crawl|tool.?(?:output|result))/i;

export interface ToolOrigin {
  tool: string | null;
  turnId: string | null;
}

interface Preceding {
  versionId: string;
  id: string;
  role: string;
  speaker: string | null;
  text: string;
}

/** By version id, the proposals whose words came from a tool or a web page, whatever evidence they claim. */
export async function toolOrigins(
  { db }: PersonContext,
  proposals: ProposalRecord[],
): Promise<Map<string, ToolOrigin>> {
  // Hooks upload turns under another session than MCP writes in, so the agent's other work of that moment counts too.
  const turns = await db.$queryRaw<Preceding[]>`
    SELECT v.id AS "versionId", t.id, t.role::text, t.speaker, left(t.text, ${CHARACTERS}::int) AS text
    FROM memory_version v, LATERAL (
      SELECT v."sessionId" AS id UNION
      (SELECT id FROM session WHERE "agentId" = v."agentId" AND "lastActiveAt" > v."createdAt" - interval '15 minutes'
        AND v."sessionId" IS DISTINCT FROM id AND "turnCount" > 0
        AND NOT EXISTS (SELECT FROM turn WHERE "sessionId" = v."sessionId" AND role <> 'note')
        ORDER BY "lastActiveAt" LIMIT 3)
    ) AS s, LATERAL (
      SELECT * FROM turn WHERE "sessionId" = s.id AND at <= v."createdAt" AND role IN ('user', 'tool')
        AND (s.id = v."sessionId" OR at > v."createdAt" - interval '15 minutes')
      ORDER BY position DESC LIMIT ${TURNS}
    ) AS t
    WHERE v.id = ANY(${proposals.map((proposal) => proposal.versionId)}) AND v."changesetId" IS NULL`;

  const origins = new Map<string, ToolOrigin>();
  for (const { version } of proposals) {
    const before = turns
      .filter((turn) => turn.versionId === version.id)
      .map((turn) => ({ ...turn, share: shareFoundIn(version.text, turn.text) }))
      .sort((first, second) => second.share - first.share);
    const [tool, user] = ["tool", "user"].map((role) => before.find((turn) => turn.role === role));
    if (tool && tool.share >= Math.max(SHARE, (user?.share ?? 0) + MARGIN))
      origins.set(version.id, { tool: tool.speaker, turnId: tool.id });
    else if (NAMES_A_TOOL.test(version.trigger))
      origins.set(version.id, { tool: version.trigger, turnId: null });
  }
  return origins;
}
