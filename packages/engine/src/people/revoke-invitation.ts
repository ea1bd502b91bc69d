import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";

export async function revokeInvitation(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    const where = { id, teamId: context.actor.teamId, acceptedAt: null };
    const { role } = found(await context.db.invitation.findFirst({ where }), "invitation");
    await context.db.invitation.deleteMany({ where });
    await recordEvent(context, { action: "invitation.revoked", detail: { role } });
  });
}
