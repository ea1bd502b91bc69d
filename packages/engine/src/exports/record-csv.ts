import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgentsSql, visibleAuditEvents, visibleMemoriesSql } from "../access/visibility";
import type { Context } from "../context";
import { CSV_ROWS, ROW_ID } from "../vocabulary";
import { recordExport } from "./record-export";

export const recordCsvInput = z.object({
  rowIds: z.array(z.string().regex(ROW_ID, "Expected the id of a row")).max(CSV_ROWS),
});

/** A table saved as CSV is a copy that cannot be withdrawn, if its rows show memories, sessions or traces. */
export async function recordCsv(context: Context, { rowIds }: z.infer<typeof recordCsvInput>): Promise<void> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const isRow = Prisma.sql`id IN (SELECT id FROM saved)`;
  const [copy] = await db.$queryRaw<[{ versionIds: string[]; agentIds: string[] }]>`
    WITH saved AS (SELECT jsonb_array_elements_text(${JSON.stringify(rowIds)}::jsonb) AS id), shown AS (
      SELECT id FROM saved
      UNION SELECT "targetId" FROM audit_event WHERE ${isRow} AND ${visibleAuditEvents(actor)}
      UNION SELECT "memoryId" FROM investigation WHERE ${isRow} AND "teamId" = ${actor.teamId} AND ${actor.role === "lead"}
    )
    SELECT ARRAY(
      SELECT "versionId" FROM memory WHERE id IN (SELECT id FROM shown) AND ${await visibleMemoriesSql(context)}
    ) AS "versionIds", ARRAY(
      SELECT "agentId" FROM session WHERE ${isRow} AND ${ofVisibleAgentsSql(actor)}
      UNION SELECT "agentId" FROM trace WHERE ${isRow} AND ${ofVisibleAgentsSql(actor)}
    ) AS "agentIds"`;
  if (copy.versionIds.length + copy.agentIds.length > 0)
    await recordExport(context, { format: "csv", ...copy });
}
