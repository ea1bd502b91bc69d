import type { Changeset, Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { memorySchema, memoryView } from "../memories/memory-view";
import { privateMemory, SUSPECT } from "../memories/record";
import { fixedPageFields, type Page, pageWindow } from "../paging";
import { loadJournal } from "../undo/journal";
import { MEMORY_STATUSES } from "../vocabulary";

const LISTED = 100;

export const containmentSchema = z.object({
  id: z.string().describe("Undoes it"),
  action: z.enum(["quarantine", "revert", "correct", "sweep", "rollback", "freeze"]),
  reason: z.string().nullable(),
  changes: z
    .array(
      z.object({
        memory: memorySchema,
        from: z.enum(MEMORY_STATUSES).nullable(),
        to: z.enum(MEMORY_STATUSES),
      }),
    )
    .describe(
      `The first ${LISTED}. A new memory is from null, and one with another version from and to the same`,
    ),
  changed: z.number(),
  suspects: z.number().describe("How many other memories it made suspect"),
  sessionsTold: z.number().describe("How many live sessions are told in their next read"),
  told: z
    .array(z.object({ id: z.string(), name: z.string(), agentName: z.string(), toldAt: z.date().nullable() }))
    .describe(`The first ${LISTED} of those sessions, and when each was told`),
  frozen: z.string().nullable().describe("The name of the agent that it froze"),
  investigationId: z.string().nullable(),
  by: z.string().nullable(),
  createdAt: z.date(),
  undoneAt: z.date().nullable(),
});
export type Containment = z.infer<typeof containmentSchema>;

export const browseContainmentsInput = z.object(fixedPageFields);

export async function browseContainments(
  context: Context,
  page: z.infer<typeof browseContainmentsInput>,
): Promise<Page<Containment>> {
  requirePerson(context, "investigate");
  return {
    items: await loadContainments(context, {}, pageWindow(page)),
    total: await context.db.changeset.count({ where: { teamId: context.actor.teamId, type: "containment" } }),
  };
}

export async function loadContainments(
  context: PersonContext,
  where: Prisma.ChangesetWhereInput,
  window?: { skip: number; take: number },
): Promise<Containment[]> {
  const changesets = await context.db.changeset.findMany({
    where: { ...where, teamId: context.actor.teamId, type: "containment" },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    ...window,
  });
  const views: Containment[] = [];
  for (const changeset of changesets) views.push(await viewOf(context, changeset));
  return views;
}

/** Read from the journal, so that it tells what happened and not what was planned. */
async function viewOf(context: PersonContext, changeset: Changeset): Promise<Containment> {
  const { db } = context;
  const journal = await loadJournal(db, changeset.id);
  const among = (table: Parameters<typeof journal>[0]): { id: { in: string[] } } => ({
    id: { in: journal(table).map((row) => row.id) },
  });
  const moved = journal("memory").filter(
    ({ isNew, before, after }) =>
      isNew || before.status !== after.status || before.versionId !== after.versionId,
  );
  const memories = await loadMemoriesInOrder(
    db,
    moved.slice(0, LISTED).map((row) => row.id),
  );
  await notePrivateReading(context, memories.map(privateMemory));

  const opened = journal("finding").filter(({ isNew, after }) => isNew && !after.closedAt);
  const suspects = await db.finding.groupBy({
    by: "memoryId",
    where: { id: { in: opened.map((row) => row.id) }, flag: SUSPECT },
  });
  const notices = await db.notice.groupBy({
    by: "sessionId",
    where: among("notice"),
    _max: { toldAt: true },
  });
  const sessions = await db.session.findMany({
    where: { id: { in: notices.slice(0, LISTED).flatMap((notice) => notice.sessionId ?? []) } },
    select: { id: true, name: true, agent: { select: { name: true } } },
    orderBy: { id: "desc" },
  });
  return containmentSchema.parse({
    ...changeset,
    ...(changeset.detail as object),
    by: changeset.startedBy,
    changes: memories.map((memory) => {
      const { isNew, before, after } = moved.find((row) => row.id === memory.id) ?? {};
      return {
        memory: memoryView(memory, context.now()),
        from: isNew ? null : (before?.status ?? "active"),
        to: after?.status ?? "active",
      };
    }),
    changed: moved.length,
    suspects: suspects.length,
    sessionsTold: notices.length,
    told: sessions.map(({ id, name, agent }) => ({
      id,
      name,
      agentName: agent.name,
      toldAt: notices.find((notice) => notice.sessionId === id)?._max.toldAt ?? null,
    })),
    frozen: (await db.agent.findFirst({ where: among("agent") }))?.name ?? null,
  });
}
