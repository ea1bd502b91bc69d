import type { Prisma } from "@memwarden/db";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { type Scope, servedIn } from "../access/scope";
import type { AgentContext } from "../context";
import { inert } from "../prompt/block";
import { costOf } from "../prompt/budget";
import { NOTICE } from "../prompt/lines";

const MAX_AT_ONCE = 10;
const QUOTED_TOKENS = 50;
const SHORT_QUOTE_TOKENS = 12;
/** Notices may take this share of a read's budget. The rest wait for the next read. */
const SHARE = 0.5;

const withText = { version: { select: { text: true } } } satisfies Prisma.NoticeInclude;
type Notice = Prisma.NoticeGetPayload<{ include: typeof withText }>;

function lineOf({ type, version, reason }: Notice, tokens = QUOTED_TOKENS): string {
  const quoted = (text: string): string => `"${inert(clipToTokens(text, tokens))}"`;
  const why = reason && tokens === QUOTED_TOKENS ? ` Reason: ${quoted(reason)}` : "";
  return type === "rejection"
    ? `${NOTICE}a reviewer rejected your proposal ${quoted(version.text)}. Do not rely on it or propose it again.${why}`
    : `${NOTICE}disregard ${quoted(version.text)}, which you were served earlier. A person has withdrawn it, so check what you based on it.${why}`;
}

/** The lines that this read must carry. Each notice is claimed, so that of two racing reads one tells it. */
export async function takeNotices(
  { db, actor, now }: AgentContext,
  { sessionId, ...scope }: Scope & { sessionId?: string },
  maxTokens: number,
): Promise<string[]> {
  // Nearly every read has none, and this costs a fraction of the full query.
  const [any] = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM notice WHERE "agentId" = ${actor.id} AND "toldAt" IS NULL
      AND ("sessionId" IS NULL OR "sessionId" = ${sessionId ?? null}) LIMIT 1`;
  if (!any) return [];

  const waiting = await db.notice.findMany({
    where: {
      agentId: actor.id,
      toldAt: null,
      OR: [{ sessionId: null, version: { memory: servedIn(scope) } }, { sessionId: sessionId ?? "" }],
    },
    include: withText,
    // What to disregard comes first.
    orderBy: [{ type: "desc" }, { id: "asc" }],
    take: MAX_AT_ONCE,
  });
  const lines = fitted(waiting, maxTokens);
  const claimed = await db.notice.updateManyAndReturn({
    where: { id: { in: [...lines.keys()] }, toldAt: null },
    data: { toldAt: now() },
  });
  return [...lines].filter(([id]) => claimed.some((one) => one.id === id)).map(([, line]) => line);
}

/** By id, the lines that fit. The first may take the whole budget, and be cut short, or it would never be told. */
function fitted(notices: Notice[], maxTokens: number): Map<string, string> {
  const lines = new Map<string, string>();
  let used = 0;
  for (const notice of notices) {
    const [choices, room] =
      used === 0
        ? [[lineOf(notice), lineOf(notice, SHORT_QUOTE_TOKENS)], maxTokens]
        : [[lineOf(notice)], maxTokens * SHARE - used];
    const line = choices.find((one) => costOf(one) <= room);
    if (!line) continue;
    lines.set(notice.id, line);
    used += costOf(line);
  }
  return lines;
}
