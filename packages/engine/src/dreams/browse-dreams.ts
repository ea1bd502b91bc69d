import type { Turn } from "@memwarden/db";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { id } from "../fields";
import { pageOfRows } from "../page-of-rows";
import { fixedPageFields, type Page, pageWindow, tableFields } from "../paging";
import { CHANGE_TYPES, type ChangeType, DREAM_STATES, TABLES } from "../vocabulary";
import { type ChangeView, type DreamView, dreamView, findDream, loadChangeViews } from "./dream-view";
import { DREAM } from "./run-dream";

const QUOTED_TOKENS = 150;

export const browseDreamsInput = z.object({
  ...tableFields(TABLES.dreams),
  state: z.enum(DREAM_STATES).optional(),
});
export const inspectDreamInput = z.object({ ...fixedPageFields, id, type: z.enum(CHANGE_TYPES).optional() });

type DreamState = (typeof DREAM_STATES)[number];
export type CountedDream = DreamView & { counts: Partial<Record<ChangeType, number>> };
export type CitedTurn = Pick<Turn, "id" | "sessionId" | "role" | "text" | "at">;

export async function browseDreams(
  context: Context,
  { state, ...input }: z.infer<typeof browseDreamsInput>,
): Promise<Page<CountedDream & { state: DreamState }>> {
  requirePerson(context, "dream");
  const { db, actor } = context;
  const where = { teamId: actor.teamId, type: DREAM };
  const dreams = await db.changeset.findMany({ where, orderBy: { id: "asc" } });
  const sizes =
    input.sort === "changes"
      ? await db.change.groupBy({ by: "changesetId", where: { changeset: where }, _count: true })
      : [];
  const changes = new Map(sizes.map((size) => [size.changesetId, size._count]));
  const page = pageOfRows(
    dreams
      .map((dream) => dreamView(dream, context.now()))
      .map((dream) => ({ ...dream, state: stateOf(dream) })),
    {
      places: (dream) => ({ ...dream, changes: changes.get(dream.id) }),
      searched: ({ startedBy }) => [startedBy],
      filters: { state },
    },
    input,
  );
  const items = [];
  for (const dream of page.items) items.push({ ...dream, counts: await countChanges(context, dream.id) });
  return { items, total: page.total };
}

function stateOf({ running, undoneAt, problems }: DreamView): DreamState {
  if (running) return "running";
  if (undoneAt) return "undone";
  return problems.length > 0 ? "troubled" : "done";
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
