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
import { ofVersion } from "../memories/page-of-memories";
import { privateMemory } from "../memories/record";
import { allOf, alphabetical, pageOfTable } from "../page-sql";
import { type Page, tableFields } from "../paging";
import { STRENGTH_BANDS, TABLES } from "../vocabulary";
import { type DecayView, loadCurves } from "./load-curves";
import { ENDS, endsSoon, IN_BAND } from "./strength-spread";
import { liveStrengths } from "./strength-sql";

const SPARKLINE_SAMPLES = 24;

const TEXT = ofVersion("text");

export const browseDecayInput = z.object({
  ...tableFields(TABLES.decay),
  band: z.enum(STRENGTH_BANDS).optional(),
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
  const { kind, band, when } = input;
  const where = allOf(
    when === "soon" && endsSoon(now),
    when === "faded" && Prisma.sql`"fadesAt" <= ${now}`,
    // A band holds all that its bar counts, even what never fades.
    band && Prisma.sql`layer = 'long_term' AND ${IN_BAND[band]}`,
    !when && !band && Prisma.sql`(fades OR "expiresAt" IS NOT NULL)`,
  );
  const { items: ids, total } = await pageOfTable(
    db,
    {
      from: Prisma.sql`${liveStrengths({ storeIds, now, kind })} AS memory`,
      where,
      places: { fadesAt: ENDS, text: alphabetical(TEXT) },
      searched: [TEXT],
      tieOrder: "asc",
      isScanned: true,
    },
    input,
  );

  const memories = await loadMemoriesInOrder(db, ids);
  await notePrivateReading(context, memories.map(privateMemory));
  const curves = await loadCurves(context, memories, SPARKLINE_SAMPLES);
  const items = memories.map((memory, index) => ({
    ...memoryView(memory, now),
    decay: found(curves[index], "curve"),
  }));
  return { items, total };
}
