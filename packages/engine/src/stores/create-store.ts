import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { EngineError } from "../errors";
import { sentence, slug } from "../fields";
import { newId } from "../ids";

export const storeSettings = {
  description: sentence,
  // Trust is given to an agent or a role, never to all who may come.
  defaultAccess: z.enum(["read", "propose"]).nullable(),
};

export const createStoreInput = z.object({ name: slug, ...storeSettings });

export async function createStore(
  context: Context,
  input: z.infer<typeof createStoreInput>,
): Promise<{ id: string }> {
  requirePerson(context, "configure");
  return transact(context, async (context) => {
    const id = newId("sto");
    const data = [{ id, teamId: context.actor.teamId, ...input, createdAt: context.now() }];
    if (
      input.name === PRIVATE_STORE ||
      (await context.db.store.createMany({ data, skipDuplicates: true })).count === 0
    ) {
      throw new EngineError("CONFLICT", `The name "${input.name}" is taken. Choose another.`);
    }
    await recordEvent(context, {
      action: "store.created",
      target: { type: "store", id },
      detail: { name: input.name },
    });
    return { id };
  });
}
