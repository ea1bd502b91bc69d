import { z } from "zod";
import type { Context } from "../context";
import { ROLES, TOKEN_SCOPES } from "../vocabulary";

export const callerSchema = z.object({
  type: z.enum(["agent", "person"]),
  id: z.string(),
  name: z.string(),
  team: z.object({ id: z.string(), name: z.string() }),
  keyId: z.string().optional(),
  tool: z.string().optional(),
  role: z.enum(ROLES).optional(),
  scopes: z.array(z.enum(TOKEN_SCOPES)).optional(),
});

export async function describeCaller({ db, actor }: Context): Promise<z.infer<typeof callerSchema>> {
  return callerSchema.parse({ ...actor, team: await db.team.findUnique({ where: { id: actor.teamId } }) });
}
