import { requirePerson } from "../access/permissions";
import type { Context } from "../context";

/** Deletes the person's demo team with everything in it. No other team can be deleted this way. */
export async function deleteDemo(context: Context): Promise<void> {
  requirePerson(context, "personal");
  await context.db.team.deleteMany({
    where: { isDemo: true, memberships: { some: { userId: context.actor.id } } },
  });
}
