import type { Turn } from "@memwarden/db";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { id } from "../fields";
import { fixedPageFields, type Page, pageWindow } from "../paging";
import { CHANGE_TYPES, type ChangeType } from "../vocabulary";
import { type ChangeView, type DreamView, dreamView, findDream, loadChangeViews } from "./dream-view";
import { DREAM } from "./run-dream";

const QUOTED_TOKENS = 150;

export const browseDreamsInput = z.object(fixedPageFields);
export const inspectDreamInput = z.object({ ...fixedPageFields, id, type: z.enum(CHANGE_TYPES).optional() });

export type CountedDream = DreamView & { counts: Partial<Record<ChangeType, number>> };
export type CitedTurn = Pick<Turn, "id" | "sessionId" | "role" | "text" | "at">;

export async function browseDreams(
  context: Context,
  page: z.infer<typeof browseDreamsInput>,
): Promise<Page<CountedDream>> {
  requirePerson(context, "dream");
  const where = { teamId: context.actor.teamId, type: DREAM };
  const dreams = await context.db.changeset.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    ...pageWindow(page),
  });
  const items: CountedDream[] = [];
  for (const dream of dreams)
    items.push({ ...dreamView(dream, context.now()), counts: await countChanges(context, dream.id) });
  return { items, total: await context.db.changeset.count({ where }) };
}

export async function inspectDream(
  context: Context,
  { id, type, ...page }: z.infer<typeof inspectDreamInput>,
): Promise<Page<ChangeView & { turns: CitedTurn[] }> & { dream: CountedDream }> {
  requirePerson(context, "dream");
  const dream = dreamView(await findDream(context, id), context.now());
  const where = { changesetId: id, type };
  const changes = await loadChangeViews(context, { where, ...pageWindow(page) });
  const turns = await loadCited(
    context,
    changes.flatMap((change) => change.turnIds),
  );
  return {
    dream: { ...dream, counts: await countChanges(context, id) },
    items: changes.map((change) => ({
      ...change,
      turns: turns.filter((turn) => change.turnIds.includes(turn.id)),
    })),
    total: await context.db.change.count({ where }),
  };
}

async function countChanges({ db }: PersonContext, changesetId: string): Promise<CountedDream["counts"]> {
  const groups = await db.change.groupBy({ by: "type", where: { changesetId }, _count: true });
  return Object.fromEntries(groups.map(({ type, _count }) => [type, _count]));
}

async function loadCited(context: PersonContext, ids: string[]): Promise<CitedTurn[]> {
  const turns = await context.db.turn.findMany({
    where: { id: { in: ids } },
    include: { session: { select: { agent: { select: { ownerId: true } } } } },
    orderBy: [{ at: "asc" }, { id: "asc" }],
  });
  await notePrivateReading(
    context,
    turns.map(({ sessionId, session }) => ({
      type: "session",
      id: sessionId,
      ownerId: session.agent.ownerId,
    })),
  );
  return turns.map(({ id, sessionId, role, text, at }) => ({
    id,
    sessionId,
    role,
    at,
    text: clipToTokens(text, QUOTED_TOKENS),
  }));
}
