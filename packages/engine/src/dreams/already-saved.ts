import type { Session } from "@memwarden/db";
import { shareFoundIn } from "@memwarden/language/text/overlap";
import { resemblance } from "@memwarden/language/text/resemblance";
import { updateOf } from "@memwarden/language/updates/update";
import { servedIn } from "../access/scope";
import type { AnyContext } from "../context";

/** The share of a lesson's words that a memory must have. With a hint of another value, nearly all. */
const SHARE = { plain: 0.6, despiteDoubt: 0.85 };
const MARGIN_MS = 15 * 60_000;

/**
 * What the agent wrote during each session, whatever became of it. MCP writes under another session
 * than the one that hooks upload the turns to, so the time counts too.
 */
export async function loadSaved(
  { db }: AnyContext,
  sessions: Session[],
): Promise<(session: Session) => string[]> {
  const saved = new Map<string, string[]>();
  for (const { id, agentId, project, subject, createdAt, lastActiveAt } of new Set(sessions)) {
    const during = {
      gte: new Date(createdAt.getTime() - MARGIN_MS),
      lte: new Date(lastActiveAt.getTime() + MARGIN_MS),
    };
    const versions = await db.memoryVersion.findMany({
      where: {
        OR: [
          { sessionId: id },
          {
            agentId,
            changesetId: null,
            createdAt: during,
            memory: { status: { in: ["active", "pending"] }, ...servedIn({ project, subject }) },
          },
        ],
      },
      select: { text: true, why: true, howToApply: true },
      orderBy: { createdAt: "desc" },
      take: 200,
    });
    saved.set(
      id,
      versions.map((version) => Object.values(version).filter(Boolean).join("\n")),
    );
  }
  return (session) => saved.get(session.id) ?? [];
}

/** An agent saves what it is told in its own words, and often puts the reason apart. */
export function isSavedIn(lesson: string, saved: string): boolean {
  const share = shareFoundIn(lesson, saved);
  if (share === 0) return false;
  const update = updateOf(lesson, saved.split("\n")[0] ?? "");
  if (update) return !update.certain && share >= SHARE.despiteDoubt;
  const hasOtherNumber = lesson.match(/\d+/g)?.some((number) => !saved.includes(number));
  return !hasOtherNumber && (share >= SHARE.plain || resemblance(saved, lesson) !== undefined);
}
