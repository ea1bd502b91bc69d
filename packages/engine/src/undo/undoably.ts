import type { Changeset } from "@memwarden/db";
import type { PersonContext } from "../context";
import { newId } from "../ids";
import { lockMemory } from "../memories/ledger";

type Undoable = { type: "decision" | "containment"; detail?: object } & Partial<
  Pick<Changeset, "investigationId">
>;

/** Runs a person's change as one changeset, whose rows the database journals. Answers with its id. */
export function undoably<T>(
  context: PersonContext,
  { detail = {}, ...changeset }: Undoable,
  work: (context: PersonContext, id: string) => Promise<T>,
): Promise<{ id: string; result: T }> {
  return lockMemory(context, async (context) => {
    const { db, actor } = context;
    const [id, now] = [newId("set"), context.now()];
    await db.changeset.create({
      data: {
        ...changeset,
        id,
        teamId: actor.teamId,
        startedBy: actor.name,
        detail: { ...detail, by: actor.id },
        createdAt: now,
        endedAt: now,
      },
    });
    await db.$executeRaw`SELECT set_config('memwarden.changeset', ${id}, true)`;
    const result = await work(context, id);
    await db.$executeRaw`SELECT set_config('memwarden.changeset', '', true)`;
    return { id, result };
  });
}
