import { z } from "zod";
import type { Context } from "../context";
import { id } from "../fields";
import { configureStore } from "./configure-store";
import { storeSettings } from "./create-store";

export const updateStoreInput = z.object({ id, ...storeSettings });

export function updateStore(
  context: Context,
  { id, ...data }: z.infer<typeof updateStoreInput>,
): Promise<void> {
  return configureStore(context, id, async ({ db }) => {
    await db.store.update({ where: { id }, data });
    return { action: "store.changed", detail: { defaultAccess: data.defaultAccess } };
  });
}
