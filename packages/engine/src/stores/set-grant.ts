import { z } from "zod";
import { findVisibleAgent } from "../agents/agent-actor";
import type { Context } from "../context";
import { id, label, slug } from "../fields";
import { newId } from "../ids";
import { kindNamed, kindsOf } from "../kinds/kinds";
import { ACCESS_LEVELS } from "../vocabulary";
import { configureStore } from "./configure-store";

export const setGrantInput = z.object({
  storeId: id,
  grantee: z.union([z.strictObject({ agentId: id }), z.strictObject({ role: slug })]),
  access: z.enum(ACCESS_LEVELS).nullable().describe("Null removes the grant"),
  kinds: z
    .array(label)
    .max(50)
    .optional()
    .describe("With `write`, the kinds that skip review; all by default"),
});

export function setGrant(
  context: Context,
  { storeId, grantee, access, kinds: named = [] }: z.infer<typeof setGrantInput>,
): Promise<void> {
  return configureStore(context, storeId, async (context) => {
    const agent = "agentId" in grantee ? await findVisibleAgent(context, grantee.agentId) : undefined;
    const known = await kindsOf(context);
    const kinds = access === "write" ? named.map((name) => kindNamed(known, name).name) : [];
    await context.db.grant.deleteMany({ where: { storeId, ...grantee } });
    if (access) {
      const data = [{ id: newId("grt"), storeId, ...grantee, access, kinds, createdAt: context.now() }];
      await context.db.grant.createMany({ data, skipDuplicates: true });
    }
    return {
      action: access ? "grant.set" : "grant.removed",
      concernsId: agent?.ownerId,
      detail: { ...(agent ? { agent: agent.name } : grantee), access, ...(kinds.length > 0 && { kinds }) },
    };
  });
}
