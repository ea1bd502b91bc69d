import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";

export async function revokeToken(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "personal");
  await transact(context, async (context) => {
    const { db, actor } = context;
    const where = { id, teamId: actor.teamId, userId: actor.id, revokedAt: null };
    const { name } = found(await db.personalToken.findFirst({ where }), "token");
    await db.personalToken.update({ where: { id }, data: { revokedAt: context.now() } });
    await recordEvent(context, { action: "token.revoked", target: { type: "token", id }, detail: { name } });
  });
}
