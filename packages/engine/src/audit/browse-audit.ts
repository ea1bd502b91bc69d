import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents, visibleAgents, visibleAuditEvents, visibleMemories } from "../access/visibility";
import type { Context, PersonContext } from "../context";
import { sightOf } from "../documents/access";
import { privateDocument, withStore } from "../documents/document-view";
import { id } from "../fields";
import { memoryRecord, privateMemory } from "../memories/record";
import { TURNED_AWAY } from "../overview/activity";
import { createdOn, dayFields } from "../overview/days";
import { allOf, alphabetical, equalTo, pageOfTable } from "../page-sql";
import { inOrder, type Page, tableFields } from "../paging";
import { ACTION_GROUPS, AUDIT_ACTIONS, type AuditAction, TABLES } from "../vocabulary";
import { notePrivateReading } from "./note-private-reading";
import type { AuditDetail, TargetType } from "./record-event";

export const browseAuditInput = z.object({
  ...tableFields(TABLES.audit),
  ...dayFields,
  action: z.enum([...AUDIT_ACTIONS, ...ACTION_GROUPS]).optional(),
  actorId: id.optional(),
  targetId: id.optional(),
});

export interface AuditView {
  id: string;
  action: AuditAction;
  actor: { type: string; id: string; name: string };
  target: { type: TargetType; id: string; label: string | null } | null;
  sessionId: string | null;
  trigger: string;
  detail: AuditDetail;
  createdAt: Date;
}

export async function browseAudit(
  context: Context,
  input: z.infer<typeof browseAuditInput>,
): Promise<Page<AuditView>> {
  requirePerson(context, "read");
  const { action, actorId, targetId } = input;
  const where = allOf(
    visibleAuditEvents(context.actor),
    equalTo({ actorId, targetId }),
    action === "turned_away" ? TURNED_AWAY : equalTo({ action }),
    createdOn(input),
  );
  const { items, total } = await pageOfTable(
    context.db,
    {
      from: "audit_event",
      where,
      places: { actorName: alphabetical("actorName") },
      searched: ["actorName", "trigger"],
    },
    input,
  );
  return { items: inOrder(await loadAuditViews(context, { where: { id: { in: items } } }), items), total };
}

/** Events name their target by id alone; its text is looked up now, as far as the reader may see it. */
export async function loadAuditViews(
  context: PersonContext,
  query: Pick<Prisma.AuditEventFindManyArgs, "where" | "orderBy" | "skip" | "take">,
): Promise<AuditView[]> {
  const { db, actor } = context;
  const events = await db.auditEvent.findMany(query);
  const id = { in: events.flatMap((event) => event.targetId ?? []) };
  const sessions = await db.session.findMany({
    where: { ...ofVisibleAgents(actor), id },
    select: { id: true, name: true },
  });
  const agents = await db.agent.findMany({
    where: { ...visibleAgents(actor), id },
    select: { id: true, name: true },
  });
  const memories = await db.memory.findMany({
    where: { ...visibleMemories(actor), id },
    include: memoryRecord,
  });
  const documents = events.some((event) => event.targetType === "document")
    ? await db.document.findMany({
        where: { ...(await sightOf(context, {})).documents(), id },
        include: withStore,
      })
    : [];
  await notePrivateReading(context, [...memories.map(privateMemory), ...documents.map(privateDocument)]);
  const named = [
    ...sessions,
    ...agents,
    ...documents.map(({ id, path }) => ({ id, name: path })),
    ...memories.map(({ id, version }) => ({ id, name: version.text })),
  ];
  const labels = new Map(named.map((target) => [target.id, target.name]));

  return events.map((event) => {
    const { name, ...detail } = event.detail as AuditDetail;
    return {
      id: event.id,
      action: event.action as AuditAction,
      actor: { type: event.actorType, id: event.actorId, name: event.actorName },
      target: event.targetId
        ? {
            type: event.targetType as TargetType,
            id: event.targetId,
            label: labels.get(event.targetId) ?? name?.toString() ?? null,
          }
        : null,
      sessionId: event.sessionId,
      trigger: event.trigger,
      detail,
      createdAt: event.createdAt,
    };
  });
}
