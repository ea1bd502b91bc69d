import { Prisma } from "@memwarden/db";
import { z } from "zod";
import type { PersonActor, PersonContext } from "../context";

export const MAX_EXPORTS = 200;

export const exportSchema = z.object({
  id: z.string(),
  format: z.string(),
  actorType: z.enum(["agent", "person"]),
  actorId: z.string(),
  actorName: z.string(),
  createdAt: z.date(),
});
export type ExportView = z.infer<typeof exportSchema>;

/** A lead sees the team's exports, and anybody else their own and their agents'. */
export function visibleExports({ teamId, role, id }: PersonActor): Prisma.Sql {
  return Prisma.sql`"teamId" = ${teamId} AND (${role === "lead"} OR "ownerId" = ${id})`;
}

/** Whether an export holds any version of a memory. */
export function holdsMemory({ teamId }: PersonActor, memoryId: string): Prisma.Sql {
  return Prisma.sql`"partIds" && ARRAY(
    SELECT p.id FROM memory_version v, export_part p
    WHERE v."memoryId" = ${memoryId} AND p."teamId" = ${teamId}
      AND CASE WHEN v.id COLLATE "C" BETWEEN p.first AND p.last THEN v.id = ANY(p."versionIds") END)`;
}

/** The exports of a memory, newest first. */
export function exportsOf({ db, actor }: PersonContext, memoryId: string): Promise<ExportView[]> {
  return db.$queryRaw<ExportView[]>`
    SELECT id, format, "actorType", "actorId", "actorName", "createdAt" FROM export
    WHERE ${visibleExports(actor)} AND ${holdsMemory(actor, memoryId)}
    ORDER BY "createdAt" DESC, id DESC LIMIT ${MAX_EXPORTS}`;
}
