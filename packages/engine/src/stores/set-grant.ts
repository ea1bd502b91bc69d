import { z } from "zod";
import { findVisibleAgent } from "../agents/agent-actor";
import type { Context } from "../context";
import { id, slug } from "../fields";
import { newId } from "../ids";
import { ACCESS_LEVELS } from "../vocabulary";
import { configureStore } from "./configure-store";

export const setGrantInput = z.object({
  storeId: id,
  grantee: z.union([z.strictObject({ agentId: id }), z.strictObject({ role: slug })]),
  access: z.enum(ACCESS_LEVELS).nullable().describe("Null removes the grant"),
});

export function setGrant(
  context: Context,
  { storeId, grantee, access }: z.infer<typeof setGrantInput>,
): Promise<void> {
  return configureStore(context, storeId, async (context) => {
    const agent = "agentId" in grantee ? await findVisibleAgent(context, grantee.agentId) : undefined;
    await context.db.grant.deleteMany({ where: { storeId, ...grantee } });
    if (access) {
      const data = [{ id: newId("grt"), storeId, ...grantee, access, createdAt: context.now() }];
      await context.db.grant.createMany({ data, skipDuplicates: true });
    }
    return {
      action: access ? "grant.set" : "grant.removed",
      concernsId: agent?.ownerId,
      detail: { ...(agent ? { agent: agent.name } : grantee), access },
    };
  });
}
