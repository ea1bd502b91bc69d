import { Prisma, type Turn } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { type AuditView, loadAuditViews } from "../audit/browse-audit";
import type { Context } from "../context";
import { id } from "../fields";
import { type Page, pageFields, pageWindow } from "../paging";
import { loadTraceViews, type TraceView } from "../traces/trace-view";
import { findVisibleSession } from "./session-view";

export const sessionTimelineInput = z.object({
  id,
  page: pageFields.page,
  pageSize: pageFields.pageSize,
  only: z.enum(["turn", "read", "event"]).optional(),
});

export type TimelineEntry = { id: string; at: Date } & (
  | { type: "turn"; turn: Turn }
  | { type: "read"; trace: TraceView }
  | { type: "event"; event: AuditView }
);

/** What was said, what was recalled and what was written in a session, oldest first. */
export async function sessionTimeline(
  context: Context,
  input: z.infer<typeof sessionTimelineInput>,
): Promise<Page<TimelineEntry>> {
  requirePerson(context, "read");
  const { db } = context;
  const session = await findVisibleSession(context, input.id);
  const { skip, take } = pageWindow(input);
  const entries = Prisma.sql`(
    SELECT id, at, 'turn' AS type FROM turn WHERE "sessionId" = ${session.id}
    UNION ALL SELECT id, "createdAt", 'read' FROM trace WHERE "sessionId" = ${session.id}
    UNION ALL SELECT id, "createdAt", 'event' FROM audit_event WHERE "sessionId" = ${session.id}
  ) AS entry WHERE type = coalesce(${input.only ?? null}, type)`;

  // Past their prefixes, ids of every type sort by creation.
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${entries} ORDER BY at, split_part(id, '_', 2) LIMIT ${take} OFFSET ${skip}`;
  const [{ total }] = await db.$queryRaw<[{ total: number }]>`SELECT count(*)::int AS total FROM ${entries}`;

  const ids = rows.map((row) => row.id);
  const where = { id: { in: ids } };
  const turns = await db.turn.findMany({ where });
  const traces = await loadTraceViews(context, where);
  const events = await loadAuditViews(context, { where });
  const items: TimelineEntry[] = [
    ...turns.map((turn) => ({ type: "turn" as const, id: turn.id, at: turn.at, turn })),
    ...traces.map((trace) => ({ type: "read" as const, id: trace.id, at: trace.createdAt, trace })),
    ...events.map((event) => ({ type: "event" as const, id: event.id, at: event.createdAt, event })),
  ];
  return { items: items.sort((first, second) => ids.indexOf(first.id) - ids.indexOf(second.id)), total };
}
