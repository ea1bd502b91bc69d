import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { finishedDemo, unfinishedDemos } from "./demo-teams";

/** Deletes the person's demo team with everything in it. No other team can be deleted this way. */
export async function deleteDemo(context: Context): Promise<void> {
  requirePerson(context, "personal");
  const { db, actor } = context;
  await db.team.deleteMany({ where: { OR: [finishedDemo(actor.id), unfinishedDemos(actor.id)] } });
}
