import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { storesInCareOf } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { memoryRecord, privateMemory, withStatus } from "../memories/record";
import type { Report } from "../memories/report-memory";
import { type Page, pageFields, pageWindow } from "../paging";

export const browseFindingsInput = z.object({ page: pageFields.page, pageSize: pageFields.pageSize });

export interface FindingView {
  id: string;
  type: string;
  memory: MemoryView | null;
  counterpart: MemoryView | null;
  /** For a report: who made it, and what they said. */
  report: Report | null;
  mayDecide: boolean;
  createdAt: Date;
}

/** Open findings about memories that the person answers for and that have not expired meanwhile. */
export function openFindings({ actor, now }: PersonContext): Prisma.FindingWhereInput {
  const live = withStatus("active", now());
  return {
    teamId: actor.teamId,
    status: "open",
    memory: { ...live, store: storesInCareOf(actor) },
    OR: [{ counterpartId: null }, { counterpart: live }],
  };
}

export async function browseFindings(
  context: Context,
  input: z.infer<typeof browseFindingsInput>,
): Promise<Page<FindingView>> {
  requirePerson(context, "read");
  const now = context.now();
  const where = openFindings(context);
  const stores = await reachableStores(context);
  const findings = await context.db.finding.findMany({
    where,
    include: { memory: { include: memoryRecord }, counterpart: { include: memoryRecord } },
    orderBy: { id: "desc" },
    ...pageWindow(input),
  });
  const shown = findings.flatMap(({ memory, counterpart }) => [memory ?? [], counterpart ?? []].flat());
  await notePrivateReading(context, shown.map(privateMemory));

  const items = findings.map(({ id, type, memory, counterpart, detail, createdAt }) => ({
    id,
    type,
    memory: memory && memoryView(memory, now),
    counterpart: counterpart && memoryView(counterpart, now),
    report: type === "reported" ? (detail as Report) : null,
    mayDecide: stores.some((store) => store.id === memory?.storeId && store.decides),
    createdAt,
  }));
  return { items, total: await context.db.finding.count({ where }) };
}
