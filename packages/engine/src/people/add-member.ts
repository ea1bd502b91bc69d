import { recordEvent } from "../audit/record-event";
import type { System } from "../context";
import { personActor } from "./person-actor";
import type { OpenInvitation } from "./read-invitation";

/** Uses the invitation up. Without one, the role is member. Call it inside a transaction. */
export async function addMember(
  system: System,
  { teamId, userId, invitation }: { teamId: string; userId: string; invitation?: OpenInvitation },
): Promise<void> {
  const { db } = system;
  const role = invitation?.role ?? "member";
  if (invitation)
    await db.invitation.update({ where: { id: invitation.id }, data: { acceptedAt: system.now() } });
  const member = await db.membership.create({
    data: { teamId, userId, role, createdAt: system.now() },
    include: { user: true },
  });
  await recordEvent(
    { ...system, actor: personActor(member), trigger: invitation ? "invitation" : "sign-in" },
    {
      action: "member.joined",
      target: { type: "member", id: userId },
      detail: { name: member.user.name, role },
    },
  );
}
