import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import type { Context, PersonContext } from "../context";
import { id } from "../fields";
import { pageOfRows } from "../page-of-rows";
import { type Page, sliceOf, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { pastErasureSchema } from "./receipt";

const PAGE = 50;

export const listErasuresInput = z.object({ cursor: id.optional() });
export const erasureList = z.object({
  items: z.array(pastErasureSchema.extend({ actorId: z.string(), actorName: z.string() })),
  nextCursor: z.string().nullable(),
});

export const browseErasuresInput = z.object(tableFields(TABLES.erasures));
type PastErasure = z.infer<typeof erasureList>["items"][number];

/** The receipts, the newest first. */
export async function listErasures(
  context: Context,
  { cursor }: z.infer<typeof listErasuresInput>,
): Promise<z.infer<typeof erasureList>> {
  requirePerson(context, "read");
  const rows = await loadReceipts(context, {
    where: { id: { lt: cursor } },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  return sliceOf(rows, PAGE);
}

export async function browseErasures(
  context: Context,
  input: z.infer<typeof browseErasuresInput>,
): Promise<Page<PastErasure>> {
  requirePerson(context, "read");
  return pageOfRows(
    await loadReceipts(context, { orderBy: { id: "asc" } }),
    { places: (one) => one, searched: ({ actorName }) => [actorName] },
    input,
  );
}

/** A lead sees all, and another person their own and their agents'. */
async function loadReceipts(
  { db, actor }: PersonContext,
  { where, ...query }: Pick<Prisma.ErasureFindManyArgs, "where" | "orderBy" | "take">,
): Promise<PastErasure[]> {
  const agents = await db.agent.findMany({ where: visibleAgents(actor) });
  const own =
    actor.role === "lead" ? {} : { actorId: { in: [actor.id, ...agents.map((agent) => agent.id)] } };
  const rows = await db.erasure.findMany({
    ...query,
    where: { ...where, teamId: actor.teamId, ...own },
    omit: { ids: true, fingerprints: true },
  });
  const people = await db.user.findMany({
    where: { id: { in: [...new Set(rows.map((row) => row.actorId))] } },
  });
  const items = rows.map((row) => ({
    ...row,
    reach: row.agentIds.length > 0 ? "private" : "team",
    actorName: [...agents, ...people].find((one) => one.id === row.actorId)?.name ?? "",
  }));
  return erasureList.shape.items.parse(items);
}
