import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import { id } from "../fields";
import { scrub } from "../scrub";

export const dreamInstructionsInput = z.object({ id, instructions: z.string().trim().max(4_000) });

/** For any store, an agent's own too. Empty instructions turn its reorganising off. */
export async function setDreamInstructions(
  context: Context,
  { id, instructions }: z.infer<typeof dreamInstructionsInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    const { db, actor } = context;
    const store = found(
      await db.store.findFirst({ where: { id, teamId: actor.teamId }, include: { agent: true } }),
      "store",
    );
    await db.store.update({ where: { id }, data: { dreamInstructions: scrub(instructions) } });
    await recordEvent(context, {
      action: "store.changed",
      target: { type: "store", id },
      concernsId: store.agent?.ownerId,
      detail: { name: store.name ?? store.agent?.name ?? null },
    });
  });
}
