import { type Investigation, Prisma } from "@memwarden/db";
import { marking, type Segment, termsShared } from "@memwarden/language/text/overlap";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { notePrivateReading } from "../audit/note-private-reading";
import { type Containment, loadContainments } from "../contain/containment-view";
import type { Context, PersonContext } from "../context";
import { found } from "../errors";
import { type ById, id } from "../fields";
import { inspectMemory, type MemoryDetail } from "../memories/inspect-memory";
import { findVisibleMemory, memoryRecord, privateMemory } from "../memories/record";
import { allOf, alphabetical, equalTo, pageOfTable } from "../page-sql";
import { inOrder, type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type Cause, findCauses } from "./find-causes";

export const chooseCauseInput = z.object({ id, memoryId: id });
export const browseInvestigationsInput = z.object({
  ...tableFields(TABLES.investigations),
  status: z.enum(["contained", "open"]).optional(),
});

const CAUSE = Prisma.sql`(SELECT text FROM memory m JOIN memory_version v ON v.id = m."versionId" WHERE m.id = investigation."memoryId")`;
const IS_CONTAINED = Prisma.sql`EXISTS (SELECT FROM memory WHERE memory.id = "memoryId" AND status = 'quarantined')`;

export interface InvestigationView extends Investigation {
  /** The answer, with the words that the chosen memory has too. */
  segments: Segment[];
  causes: Cause[];
  /** The chosen memory: who wrote it, from which turns, what the gate said, and who approved it. */
  chosen: MemoryDetail | null;
  containments: Containment[];
}

export async function findInvestigation({ db, actor }: PersonContext, id: string): Promise<Investigation> {
  return found(await db.investigation.findFirst({ where: { id, teamId: actor.teamId } }), "investigation");
}

export async function inspectInvestigation(context: Context, { id }: ById): Promise<InvestigationView> {
  requirePerson(context, "investigate");
  const investigation = await findInvestigation(context, id);
  const { answer, memoryId } = investigation;
  const chosen = memoryId ? await inspectMemory(context, { id: memoryId }) : null;
  return {
    ...investigation,
    segments: marking(answer, termsShared(chosen?.memory.text ?? "", answer)),
    causes: await findCauses(context, investigation),
    chosen,
    containments: await loadContainments(context, { investigationId: id }),
  };
}

export async function chooseCause(
  context: Context,
  { id, memoryId }: z.infer<typeof chooseCauseInput>,
): Promise<void> {
  requirePerson(context, "investigate");
  requirePerson(context, "write");
  await findInvestigation(context, id);
  await findVisibleMemory(context, memoryId);
  await context.db.investigation.update({ where: { id }, data: { memoryId } });
}

export async function browseInvestigations(
  context: Context,
  { status, ...input }: z.infer<typeof browseInvestigationsInput>,
): Promise<Page<Investigation & { memoryText: string | null; isContained: boolean }>> {
  requirePerson(context, "investigate");
  const { db, actor } = context;
  const page = await pageOfTable(
    db,
    {
      from: "investigation",
      where: allOf(
        equalTo({ teamId: actor.teamId }),
        status && Prisma.sql`${IS_CONTAINED} = ${status === "contained"}`,
      ),
      places: {
        answer: alphabetical(Prisma.sql`coalesce(nullif(answer, ''), ${CAUSE})`),
        status: IS_CONTAINED,
        startedBy: alphabetical("startedBy"),
      },
      searched: ["answer", "startedBy", CAUSE],
    },
    input,
  );
  const rows = inOrder(await db.investigation.findMany({ where: { id: { in: page.items } } }), page.items);
  const memories = await db.memory.findMany({
    where: { id: { in: rows.flatMap((row) => row.memoryId ?? []) } },
    include: memoryRecord,
  });
  await notePrivateReading(context, memories.map(privateMemory));
  const items = rows.map((row) => ({
    ...row,
    memoryText: memories.find(({ id }) => id === row.memoryId)?.version.text ?? null,
    isContained: memories.some(({ id, status }) => id === row.memoryId && status === "quarantined"),
  }));
  return { items, total: page.total };
}
