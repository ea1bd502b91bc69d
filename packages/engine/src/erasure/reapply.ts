import { z } from "zod";
import { recordEvent } from "../audit/record-event";
import { asCaretaker, type System } from "../context";
import { teamKeyOf } from "../sensitive/team-key";
import { chooseAgain } from "./choose-again";
import { eraseChosen } from "./erase";
import { Printer } from "./fingerprints";
import { Work } from "./work";

/** A row of `erasure`, as it is kept outside the database. It holds no text. */
export const erasureRecord = z.object({
  id: z.string().regex(/^\w+$/),
  teamId: z.string(),
  actorId: z.string(),
  by: z.enum(["memory", "subject", "text"]),
  agentIds: z.array(z.string()),
  within: z.string().nullable(),
  fingerprints: z.array(z.string()),
  ids: z.array(z.string()),
  counts: z.record(z.string(), z.number()),
  createdAt: z.coerce.date(),
});
export type ErasureRecord = z.infer<typeof erasureRecord>;

/**
 * Makes again, in their order, the erasures that a restored backup lacks, and stores their records.
 * Call it in the restore's transaction. Answers with how many there were.
 */
export async function reapplyErasures(system: System, records: ErasureRecord[]): Promise<number> {
  const { db } = system;
  const select = { id: true };
  const teamIds = new Set((await db.team.findMany({ select })).map(({ id }) => id));
  const done = new Set((await db.erasure.findMany({ select })).map(({ id }) => id));
  const due = [...new Map(records.map((record) => [record.id, record])).values()]
    .filter(({ id, teamId }) => teamIds.has(teamId) && !done.has(id))
    .sort((one, other) => one.createdAt.getTime() - other.createdAt.getTime());

  await db.$executeRaw`SET LOCAL memwarden.erasing = 'on'`;
  for (const record of due) {
    const context = asCaretaker(system, record.teamId, "cli");
    const printer = new Printer(await teamKeyOf(context, record.teamId));
    const { reach, chosen } = await chooseAgain(context, printer, record);
    const work = new Work(context, reach);
    await eraseChosen(work, printer, chosen);
    await db.erasure.create({ data: record });
    await recordEvent(context, {
      action: "erasure.reapplied",
      detail: { erasure: record.id, target: record.by, ...work.counts },
    });
  }
  return due.length;
}
