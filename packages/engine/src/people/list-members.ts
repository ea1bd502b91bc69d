import type { Invitation, Role } from "@memwarden/db";
import { may, requirePerson } from "../access/permissions";
import type { Context } from "../context";

export interface Members {
  members: { id: string; name: string; email: string; role: Role; joinedAt: Date }[];
  /** The open ones, for those who may invite. */
  invitations: Omit<Invitation, "hash">[];
}

export async function listMembers(context: Context): Promise<Members> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const { teamId } = actor;
  const members = await db.membership.findMany({
    where: { teamId },
    include: { user: true },
    orderBy: { createdAt: "asc" },
  });
  const open = { teamId, acceptedAt: null, expiresAt: { gt: context.now() } };
  return {
    members: members.map(({ user, role, createdAt }) => ({
      id: user.id,
      name: user.name,
      email: user.email,
      role,
      joinedAt: createdAt,
    })),
    invitations: may(actor, "configure")
      ? await db.invitation.findMany({ where: open, omit: { hash: true }, orderBy: { id: "desc" } })
      : [],
  };
}
