import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { newSecret } from "../credentials/secret";
import { EngineError } from "../errors";
import { newId } from "../ids";
import { addDays } from "../time";
import { ROLES } from "../vocabulary";

const VALID_DAYS = 7;

export const inviteInput = z.object({ role: z.enum(ROLES), note: z.string().trim().max(200).optional() });

/** The secret of a link that lets one person join. */
export async function invite(
  context: Context,
  { role, note }: z.infer<typeof inviteInput>,
): Promise<{ token: string; expiresAt: Date }> {
  requirePerson(context, "configure");
  return transact(context, async (context) => {
    const { db, actor } = context;
    if ((await db.team.findUniqueOrThrow({ where: { id: actor.teamId } })).isDemo) {
      throw new EngineError(
        "CONFLICT",
        "The demo team is yours alone. Switch to your own team to invite people.",
      );
    }
    const { secret, hash } = newSecret("invitation");
    const createdAt = context.now();
    const expiresAt = addDays(createdAt, VALID_DAYS);
    await db.invitation.create({
      data: { id: newId("inv"), teamId: actor.teamId, hash, role, note, createdAt, expiresAt },
    });
    await recordEvent(context, { action: "member.invited", detail: { role } });
    return { token: secret, expiresAt };
  });
}
