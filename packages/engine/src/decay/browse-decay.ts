import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { found } from "../errors";
import { label } from "../fields";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { privateMemory } from "../memories/record";
import { type Page, pageFields, pageWindow } from "../paging";
import { addDays } from "../time";
import { type DecayView, loadCurves } from "./load-curves";
import { FADING_HORIZON_DAYS } from "./strength-spread";
import { liveStrengths } from "./strength-sql";

const SPARKLINE_SAMPLES = 24;

const ENDS = Prisma.sql`least("fadesAt", "expiresAt")`;
const SORTS = { fadesAt: ENDS, strength: Prisma.sql`strength`, useCount: Prisma.sql`"useCount"` };

export const browseDecayInput = z.object({
  ...pageFields,
  order: z.enum(["asc", "desc"]).default("asc"),
  sort: z.enum(["fadesAt", "strength", "useCount"]).default("fadesAt"),
  kind: label.optional(),
  when: z.enum(["soon", "faded"]).optional(),
});

export async function browseDecay(
  context: Context,
  input: z.infer<typeof browseDecayInput>,
): Promise<Page<MemoryView & { decay: DecayView }>> {
  requirePerson(context, "read");
  const { db } = context;
  const now = context.now();
  const storeIds = (await reachableStores(context)).map((store) => store.id);
  const conditions = {
    soon: Prisma.sql`${ENDS} > ${now} AND ${ENDS} <= ${addDays(now, FADING_HORIZON_DAYS)}`,
    faded: Prisma.sql`"fadesAt" <= ${now}`,
    any: Prisma.sql`${ENDS} IS NOT NULL`,
  };
  const matching = Prisma.sql`${liveStrengths({ storeIds, now, kind: input.kind })} AS live
    WHERE ${conditions[input.when ?? "any"]}`;
  const { skip, take } = pageWindow(input);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${matching} ORDER BY ${SORTS[input.sort]} ${Prisma.raw(input.order)}, id LIMIT ${take} OFFSET ${skip}`;
  const [{ total }] = await db.$queryRaw<[{ total: number }]>`SELECT count(*)::int AS total FROM ${matching}`;

  const memories = await loadMemoriesInOrder(
    db,
    rows.map((row) => row.id),
  );
  await notePrivateReading(context, memories.map(privateMemory));
  const curves = await loadCurves(context, memories, SPARKLINE_SAMPLES);
  const items = memories.map((memory, index) => ({
    ...memoryView(memory, now),
    decay: found(curves[index], "curve"),
  }));
  return { items, total };
}
